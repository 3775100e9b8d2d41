/*eslint-disable block-scoped-var, id-length, no-control-regex, no-magic-numbers, no-mixed-operators, no-prototype-builtins, no-redeclare, no-shadow, no-var, sort-vars, default-case, jsdoc/require-param*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["worlds"] || ($protobuf.roots["worlds"] = {});

export const Player = $root.Player = (() => {

    /**
     * Properties of a Player.
     * @typedef {Object} Player.$Properties
     * @property {number|null} [x] Player x
     * @property {number|null} [y] Player y
     * @property {number|null} [angle] Player angle
     * @property {number|null} [hue] Player hue
     * @property {number|null} [score] Player score
     * @property {string|null} [name] Player name
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Player.
     * @exports IPlayer
     * @interface IPlayer
     * @augments Player.$Properties
     * @deprecated Use Player.$Properties instead.
     */

    /**
     * Shape of a Player.
     * @typedef {Player.$Properties} Player.$Shape
     */

    /**
     * Constructs a new Player.
     * @exports Player
     * @classdesc Represents a Player.
     * @constructor
     * @param {Player.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Player = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Player x.
     * @member {number} x
     * @memberof Player
     * @instance
     */
    Player.prototype.x = 0;

    /**
     * Player y.
     * @member {number} y
     * @memberof Player
     * @instance
     */
    Player.prototype.y = 0;

    /**
     * Player angle.
     * @member {number} angle
     * @memberof Player
     * @instance
     */
    Player.prototype.angle = 0;

    /**
     * Player hue.
     * @member {number} hue
     * @memberof Player
     * @instance
     */
    Player.prototype.hue = 0;

    /**
     * Player score.
     * @member {number} score
     * @memberof Player
     * @instance
     */
    Player.prototype.score = 0;

    /**
     * Player name.
     * @member {string} name
     * @memberof Player
     * @instance
     */
    Player.prototype.name = "";

    /**
     * Encodes the specified Player message. Does not implicitly {@link Player.verify|verify} messages.
     * @function encode
     * @memberof Player
     * @static
     * @param {Player.$Properties} message Player message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Player.encode = function (message, writer, _depth) {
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
        if (message.angle != null && $Object.hasOwnProperty.call(message, "angle") && !$Object.is(message.angle, 0))
            writer.uint32(/* id 3, wireType 5 =*/29).float(message.angle);
        if (message.hue != null && $Object.hasOwnProperty.call(message, "hue") && message.hue !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.hue);
        if (message.score != null && $Object.hasOwnProperty.call(message, "score") && message.score !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.score);
        if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
            writer.uint32(/* id 6, wireType 2 =*/50).string(message.name);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Player message from the specified reader or buffer.
     * @function decode
     * @memberof Player
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Player & Player.$Shape} Player
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Player.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Player();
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
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.angle = value;
                    else
                        delete message.angle;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.hue = value;
                    else
                        delete message.hue;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.score = value;
                    else
                        delete message.score;
                    continue;
                }
            case 6: {
                    if (wireType !== 2)
                        break;
                    if ((value = reader.stringVerify()).length)
                        message.name = value;
                    else
                        delete message.name;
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
     * Gets the type url for Player
     * @function getTypeUrl
     * @memberof Player
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Player.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Player";
    };

    return Player;
})();

export const Pellet = $root.Pellet = (() => {

    /**
     * Properties of a Pellet.
     * @typedef {Object} Pellet.$Properties
     * @property {number|null} [x] Pellet x
     * @property {number|null} [y] Pellet y
     * @property {number|null} [hue] Pellet hue
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Pellet.
     * @exports IPellet
     * @interface IPellet
     * @augments Pellet.$Properties
     * @deprecated Use Pellet.$Properties instead.
     */

    /**
     * Shape of a Pellet.
     * @typedef {Pellet.$Properties} Pellet.$Shape
     */

    /**
     * Constructs a new Pellet.
     * @exports Pellet
     * @classdesc Represents a Pellet.
     * @constructor
     * @param {Pellet.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Pellet = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Pellet x.
     * @member {number} x
     * @memberof Pellet
     * @instance
     */
    Pellet.prototype.x = 0;

    /**
     * Pellet y.
     * @member {number} y
     * @memberof Pellet
     * @instance
     */
    Pellet.prototype.y = 0;

    /**
     * Pellet hue.
     * @member {number} hue
     * @memberof Pellet
     * @instance
     */
    Pellet.prototype.hue = 0;

    /**
     * Encodes the specified Pellet message. Does not implicitly {@link Pellet.verify|verify} messages.
     * @function encode
     * @memberof Pellet
     * @static
     * @param {Pellet.$Properties} message Pellet message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Pellet.encode = function (message, writer, _depth) {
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
        if (message.hue != null && $Object.hasOwnProperty.call(message, "hue") && message.hue !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.hue);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Pellet message from the specified reader or buffer.
     * @function decode
     * @memberof Pellet
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Pellet & Pellet.$Shape} Pellet
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Pellet.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Pellet();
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
                        message.hue = value;
                    else
                        delete message.hue;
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
     * Gets the type url for Pellet
     * @function getTypeUrl
     * @memberof Pellet
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Pellet.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Pellet";
    };

    return Pellet;
})();

export const Stick = $root.Stick = (() => {

    /**
     * Properties of a Stick.
     * @typedef {Object} Stick.$Properties
     * @property {number|null} [right] Stick right
     * @property {number|null} [down] Stick down
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Stick.
     * @exports IStick
     * @interface IStick
     * @augments Stick.$Properties
     * @deprecated Use Stick.$Properties instead.
     */

    /**
     * Shape of a Stick.
     * @typedef {Stick.$Properties} Stick.$Shape
     */

    /**
     * Constructs a new Stick.
     * @exports Stick
     * @classdesc Represents a Stick.
     * @constructor
     * @param {Stick.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Stick = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Stick right.
     * @member {number} right
     * @memberof Stick
     * @instance
     */
    Stick.prototype.right = 0;

    /**
     * Stick down.
     * @member {number} down
     * @memberof Stick
     * @instance
     */
    Stick.prototype.down = 0;

    /**
     * Encodes the specified Stick message. Does not implicitly {@link Stick.verify|verify} messages.
     * @function encode
     * @memberof Stick
     * @static
     * @param {Stick.$Properties} message Stick message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Stick.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.right != null && $Object.hasOwnProperty.call(message, "right") && message.right !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).sint32(message.right);
        if (message.down != null && $Object.hasOwnProperty.call(message, "down") && message.down !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).sint32(message.down);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Stick message from the specified reader or buffer.
     * @function decode
     * @memberof Stick
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Stick & Stick.$Shape} Stick
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Stick.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Stick();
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
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.right = value;
                    else
                        delete message.right;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.down = value;
                    else
                        delete message.down;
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
     * Gets the type url for Stick
     * @function getTypeUrl
     * @memberof Stick
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Stick.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Stick";
    };

    return Stick;
})();

export const ChatLine = $root.ChatLine = (() => {

    /**
     * Properties of a ChatLine.
     * @typedef {Object} ChatLine.$Properties
     * @property {number|null} [index] ChatLine index
     * @property {string|null} [text] ChatLine text
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a ChatLine.
     * @exports IChatLine
     * @interface IChatLine
     * @augments ChatLine.$Properties
     * @deprecated Use ChatLine.$Properties instead.
     */

    /**
     * Shape of a ChatLine.
     * @typedef {ChatLine.$Properties} ChatLine.$Shape
     */

    /**
     * Constructs a new ChatLine.
     * @exports ChatLine
     * @classdesc Represents a ChatLine.
     * @constructor
     * @param {ChatLine.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const ChatLine = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * ChatLine index.
     * @member {number} index
     * @memberof ChatLine
     * @instance
     */
    ChatLine.prototype.index = 0;

    /**
     * ChatLine text.
     * @member {string} text
     * @memberof ChatLine
     * @instance
     */
    ChatLine.prototype.text = "";

    /**
     * Encodes the specified ChatLine message. Does not implicitly {@link ChatLine.verify|verify} messages.
     * @function encode
     * @memberof ChatLine
     * @static
     * @param {ChatLine.$Properties} message ChatLine message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    ChatLine.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.index != null && $Object.hasOwnProperty.call(message, "index") && message.index !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.index);
        if (message.text != null && $Object.hasOwnProperty.call(message, "text") && message.text !== "")
            writer.uint32(/* id 2, wireType 2 =*/18).string(message.text);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a ChatLine message from the specified reader or buffer.
     * @function decode
     * @memberof ChatLine
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {ChatLine & ChatLine.$Shape} ChatLine
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    ChatLine.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.ChatLine();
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
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.index = value;
                    else
                        delete message.index;
                    continue;
                }
            case 2: {
                    if (wireType !== 2)
                        break;
                    if ((value = reader.stringVerify()).length)
                        message.text = value;
                    else
                        delete message.text;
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
     * Gets the type url for ChatLine
     * @function getTypeUrl
     * @memberof ChatLine
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    ChatLine.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/ChatLine";
    };

    return ChatLine;
})();

export const Vector = $root.Vector = (() => {

    /**
     * Properties of a Vector.
     * @typedef {Object} Vector.$Properties
     * @property {number|null} [x] Vector x
     * @property {number|null} [y] Vector y
     * @property {number|null} [z] Vector z
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Vector.
     * @exports IVector
     * @interface IVector
     * @augments Vector.$Properties
     * @deprecated Use Vector.$Properties instead.
     */

    /**
     * Shape of a Vector.
     * @typedef {Vector.$Properties} Vector.$Shape
     */

    /**
     * Constructs a new Vector.
     * @exports Vector
     * @classdesc Represents a Vector.
     * @constructor
     * @param {Vector.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Vector = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Vector x.
     * @member {number} x
     * @memberof Vector
     * @instance
     */
    Vector.prototype.x = 0;

    /**
     * Vector y.
     * @member {number} y
     * @memberof Vector
     * @instance
     */
    Vector.prototype.y = 0;

    /**
     * Vector z.
     * @member {number} z
     * @memberof Vector
     * @instance
     */
    Vector.prototype.z = 0;

    /**
     * Encodes the specified Vector message. Does not implicitly {@link Vector.verify|verify} messages.
     * @function encode
     * @memberof Vector
     * @static
     * @param {Vector.$Properties} message Vector message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Vector.encode = function (message, writer, _depth) {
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
        if (message.z != null && $Object.hasOwnProperty.call(message, "z") && !$Object.is(message.z, 0))
            writer.uint32(/* id 3, wireType 5 =*/29).float(message.z);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Vector message from the specified reader or buffer.
     * @function decode
     * @memberof Vector
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Vector & Vector.$Shape} Vector
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Vector.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Vector();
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
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.z = value;
                    else
                        delete message.z;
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
     * Gets the type url for Vector
     * @function getTypeUrl
     * @memberof Vector
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Vector.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Vector";
    };

    return Vector;
})();

export const Quaternion = $root.Quaternion = (() => {

    /**
     * Properties of a Quaternion.
     * @typedef {Object} Quaternion.$Properties
     * @property {number|null} [x] Quaternion x
     * @property {number|null} [y] Quaternion y
     * @property {number|null} [z] Quaternion z
     * @property {number|null} [w] Quaternion w
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Quaternion.
     * @exports IQuaternion
     * @interface IQuaternion
     * @augments Quaternion.$Properties
     * @deprecated Use Quaternion.$Properties instead.
     */

    /**
     * Shape of a Quaternion.
     * @typedef {Quaternion.$Properties} Quaternion.$Shape
     */

    /**
     * Constructs a new Quaternion.
     * @exports Quaternion
     * @classdesc Represents a Quaternion.
     * @constructor
     * @param {Quaternion.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Quaternion = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Quaternion x.
     * @member {number} x
     * @memberof Quaternion
     * @instance
     */
    Quaternion.prototype.x = 0;

    /**
     * Quaternion y.
     * @member {number} y
     * @memberof Quaternion
     * @instance
     */
    Quaternion.prototype.y = 0;

    /**
     * Quaternion z.
     * @member {number} z
     * @memberof Quaternion
     * @instance
     */
    Quaternion.prototype.z = 0;

    /**
     * Quaternion w.
     * @member {number} w
     * @memberof Quaternion
     * @instance
     */
    Quaternion.prototype.w = 0;

    /**
     * Encodes the specified Quaternion message. Does not implicitly {@link Quaternion.verify|verify} messages.
     * @function encode
     * @memberof Quaternion
     * @static
     * @param {Quaternion.$Properties} message Quaternion message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Quaternion.encode = function (message, writer, _depth) {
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
        if (message.z != null && $Object.hasOwnProperty.call(message, "z") && !$Object.is(message.z, 0))
            writer.uint32(/* id 3, wireType 5 =*/29).float(message.z);
        if (message.w != null && $Object.hasOwnProperty.call(message, "w") && !$Object.is(message.w, 0))
            writer.uint32(/* id 4, wireType 5 =*/37).float(message.w);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Quaternion message from the specified reader or buffer.
     * @function decode
     * @memberof Quaternion
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Quaternion & Quaternion.$Shape} Quaternion
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Quaternion.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Quaternion();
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
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.z = value;
                    else
                        delete message.z;
                    continue;
                }
            case 4: {
                    if (wireType !== 5)
                        break;
                    if (!$Object.is(value = reader.float(), 0))
                        message.w = value;
                    else
                        delete message.w;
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
     * Gets the type url for Quaternion
     * @function getTypeUrl
     * @memberof Quaternion
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Quaternion.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Quaternion";
    };

    return Quaternion;
})();

export const Body = $root.Body = (() => {

    /**
     * Properties of a Body.
     * @typedef {Object} Body.$Properties
     * @property {Vector.$Properties|null} [pos] Body pos
     * @property {Quaternion.$Properties|null} [rot] Body rot
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Body.
     * @exports IBody
     * @interface IBody
     * @augments Body.$Properties
     * @deprecated Use Body.$Properties instead.
     */

    /**
     * Shape of a Body.
     * @typedef {Body.$Properties} Body.$Shape
     */

    /**
     * Constructs a new Body.
     * @exports Body
     * @classdesc Represents a Body.
     * @constructor
     * @param {Body.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Body = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Body pos.
     * @member {Vector.$Properties|null|undefined} pos
     * @memberof Body
     * @instance
     */
    Body.prototype.pos = null;

    /**
     * Body rot.
     * @member {Quaternion.$Properties|null|undefined} rot
     * @memberof Body
     * @instance
     */
    Body.prototype.rot = null;

    /**
     * Encodes the specified Body message. Does not implicitly {@link Body.verify|verify} messages.
     * @function encode
     * @memberof Body
     * @static
     * @param {Body.$Properties} message Body message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Body.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.pos != null && $Object.hasOwnProperty.call(message, "pos"))
            $root.Vector.encode(message.pos, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
        if (message.rot != null && $Object.hasOwnProperty.call(message, "rot"))
            $root.Quaternion.encode(message.rot, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Body message from the specified reader or buffer.
     * @function decode
     * @memberof Body
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Body & Body.$Shape} Body
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Body.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Body();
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
                    if (wireType !== 2)
                        break;
                    message.pos = $root.Vector.decode(reader, reader.size(), $undefined, _depth + 1, message.pos);
                    continue;
                }
            case 2: {
                    if (wireType !== 2)
                        break;
                    message.rot = $root.Quaternion.decode(reader, reader.size(), $undefined, _depth + 1, message.rot);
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
     * Gets the type url for Body
     * @function getTypeUrl
     * @memberof Body
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Body.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Body";
    };

    return Body;
})();

export {
  $root as default
};
