/*eslint-disable -- Generated from tiny.proto (1ad5963dbb682443). Do not edit.*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["tiny"] || ($protobuf.roots["tiny"] = {});

export const Dot = $root.Dot = (() => {

    /**
     * Properties of a Dot.
     * @typedef {Object} Dot.$Properties
     * @property {number|null} [x] Dot x
     * @property {number|null} [y] Dot y
     * @property {number|null} [score] Dot score
     * @property {number|null} [life] Dot life
     * @property {boolean|null} [bot] Dot bot
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Dot.
     * @exports IDot
     * @interface IDot
     * @augments Dot.$Properties
     * @deprecated Use Dot.$Properties instead.
     */

    /**
     * Shape of a Dot.
     * @typedef {Dot.$Properties} Dot.$Shape
     */

    /**
     * Constructs a new Dot.
     * @exports Dot
     * @classdesc Represents a Dot.
     * @constructor
     * @param {Dot.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Dot = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Dot x.
     * @member {number} x
     * @memberof Dot
     * @instance
     */
    Dot.prototype.x = 0;

    /**
     * Dot y.
     * @member {number} y
     * @memberof Dot
     * @instance
     */
    Dot.prototype.y = 0;

    /**
     * Dot score.
     * @member {number} score
     * @memberof Dot
     * @instance
     */
    Dot.prototype.score = 0;

    /**
     * Dot life.
     * @member {number} life
     * @memberof Dot
     * @instance
     */
    Dot.prototype.life = 0;

    /**
     * Dot bot.
     * @member {boolean} bot
     * @memberof Dot
     * @instance
     */
    Dot.prototype.bot = false;

    /**
     * Encodes the specified Dot message. Does not implicitly {@link Dot.verify|verify} messages.
     * @function encode
     * @memberof Dot
     * @static
     * @param {Dot.$Properties} message Dot message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Dot.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.x != null && $Object.hasOwnProperty.call(message, "x") && !$Object.is(message.x, 0))
            writer.uint32(/* id 1, wireType 5 =*/13).float(message.x);
        if (message.y != null && $Object.hasOwnProperty.call(message, "y") && !$Object.is(message.y, 0))
            writer.uint32(/* id 2, wireType 5 =*/21).float(message.y);
        if (message.score != null && $Object.hasOwnProperty.call(message, "score") && message.score !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.score);
        if (message.life != null && $Object.hasOwnProperty.call(message, "life") && message.life !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.life);
        if (message.bot != null && $Object.hasOwnProperty.call(message, "bot") && message.bot !== false)
            writer.uint32(/* id 5, wireType 0 =*/40).bool(message.bot);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Dot message from the specified reader or buffer.
     * @function decode
     * @memberof Dot
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Dot & Dot.$Shape} Dot
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Dot.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $Reader.recursionLimit)
            throw $Error("max depth exceeded");
        let end, message, value;
        if (length === $undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw $RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = _target || new $root.Dot();
        while (reader.pos < end) {
            let start = reader.pos;
            let tag = reader.tag();
            if (tag === _end) {
                _end = $undefined;
                break;
            }
            let wireType = tag & 7;
            switch (tag >>>= 3) {
            case 1: {
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.x = value;
                    else
                        delete message.x;
                    continue;
                }
            case 2: {
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.y = value;
                    else
                        delete message.y;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.score = value;
                    else
                        delete message.score;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.life = value;
                    else
                        delete message.life;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.bot = value;
                    else
                        delete message.bot;
                    continue;
                }
            }
            reader.skipType(wireType, _depth, tag);
            if (!reader.discardUnknown) {
                $util.makeProp(message, "$unknowns", false);
                (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
            }
        }
        if (length !== $undefined) {
            if (reader.pos !== end)
                throw $RangeError("index out of range");
            reader.len = length;
        }
        if (_end !== $undefined)
            throw $Error("missing end group");
        return message;
    };

    /**
     * Gets the type url for Dot
     * @function getTypeUrl
     * @memberof Dot
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Dot.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Dot";
    };

    return Dot;
})();

export const Pointer = $root.Pointer = (() => {

    /**
     * Properties of a Pointer.
     * @typedef {Object} Pointer.$Properties
     * @property {number|null} [x] Pointer x
     * @property {number|null} [y] Pointer y
     * @property {boolean|null} [zap] Pointer zap
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Pointer.
     * @exports IPointer
     * @interface IPointer
     * @augments Pointer.$Properties
     * @deprecated Use Pointer.$Properties instead.
     */

    /**
     * Shape of a Pointer.
     * @typedef {Pointer.$Properties} Pointer.$Shape
     */

    /**
     * Constructs a new Pointer.
     * @exports Pointer
     * @classdesc Represents a Pointer.
     * @constructor
     * @param {Pointer.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Pointer = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Pointer x.
     * @member {number} x
     * @memberof Pointer
     * @instance
     */
    Pointer.prototype.x = 0;

    /**
     * Pointer y.
     * @member {number} y
     * @memberof Pointer
     * @instance
     */
    Pointer.prototype.y = 0;

    /**
     * Pointer zap.
     * @member {boolean} zap
     * @memberof Pointer
     * @instance
     */
    Pointer.prototype.zap = false;

    /**
     * Encodes the specified Pointer message. Does not implicitly {@link Pointer.verify|verify} messages.
     * @function encode
     * @memberof Pointer
     * @static
     * @param {Pointer.$Properties} message Pointer message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Pointer.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.x != null && $Object.hasOwnProperty.call(message, "x") && !$Object.is(message.x, 0))
            writer.uint32(/* id 1, wireType 5 =*/13).float(message.x);
        if (message.y != null && $Object.hasOwnProperty.call(message, "y") && !$Object.is(message.y, 0))
            writer.uint32(/* id 2, wireType 5 =*/21).float(message.y);
        if (message.zap != null && $Object.hasOwnProperty.call(message, "zap") && message.zap !== false)
            writer.uint32(/* id 3, wireType 0 =*/24).bool(message.zap);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Pointer message from the specified reader or buffer.
     * @function decode
     * @memberof Pointer
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Pointer & Pointer.$Shape} Pointer
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Pointer.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $Reader.recursionLimit)
            throw $Error("max depth exceeded");
        let end, message, value;
        if (length === $undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw $RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = _target || new $root.Pointer();
        while (reader.pos < end) {
            let start = reader.pos;
            let tag = reader.tag();
            if (tag === _end) {
                _end = $undefined;
                break;
            }
            let wireType = tag & 7;
            switch (tag >>>= 3) {
            case 1: {
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.x = value;
                    else
                        delete message.x;
                    continue;
                }
            case 2: {
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.y = value;
                    else
                        delete message.y;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.zap = value;
                    else
                        delete message.zap;
                    continue;
                }
            }
            reader.skipType(wireType, _depth, tag);
            if (!reader.discardUnknown) {
                $util.makeProp(message, "$unknowns", false);
                (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
            }
        }
        if (length !== $undefined) {
            if (reader.pos !== end)
                throw $RangeError("index out of range");
            reader.len = length;
        }
        if (_end !== $undefined)
            throw $Error("missing end group");
        return message;
    };

    /**
     * Gets the type url for Pointer
     * @function getTypeUrl
     * @memberof Pointer
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Pointer.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Pointer";
    };

    return Pointer;
})();

export {
  $root as default
};
