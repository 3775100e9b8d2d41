/*eslint-disable -- Generated from panel.proto (5c212a49d41540b6). Do not edit.*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["panel"] || ($protobuf.roots["panel"] = {});

export const Network = $root.Network = (() => {

    /**
     * Properties of a Network.
     * @typedef {Object} Network.$Properties
     * @property {number|null} [rttMs] Network rttMs
     * @property {number|null} [jitterMs] Network jitterMs
     * @property {number|null} [lossPercent] Network lossPercent
     * @property {boolean|null} [fec] Network fec
     * @property {boolean|null} [open] Network open
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Network.
     * @exports INetwork
     * @interface INetwork
     * @augments Network.$Properties
     * @deprecated Use Network.$Properties instead.
     */

    /**
     * Shape of a Network.
     * @typedef {Network.$Properties} Network.$Shape
     */

    /**
     * Constructs a new Network.
     * @exports Network
     * @classdesc Represents a Network.
     * @constructor
     * @param {Network.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Network = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Network rttMs.
     * @member {number} rttMs
     * @memberof Network
     * @instance
     */
    Network.prototype.rttMs = 0;

    /**
     * Network jitterMs.
     * @member {number} jitterMs
     * @memberof Network
     * @instance
     */
    Network.prototype.jitterMs = 0;

    /**
     * Network lossPercent.
     * @member {number} lossPercent
     * @memberof Network
     * @instance
     */
    Network.prototype.lossPercent = 0;

    /**
     * Network fec.
     * @member {boolean} fec
     * @memberof Network
     * @instance
     */
    Network.prototype.fec = false;

    /**
     * Network open.
     * @member {boolean} open
     * @memberof Network
     * @instance
     */
    Network.prototype.open = false;

    /**
     * Encodes the specified Network message. Does not implicitly {@link Network.verify|verify} messages.
     * @function encode
     * @memberof Network
     * @static
     * @param {Network.$Properties} message Network message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Network.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.rttMs != null && $Object.hasOwnProperty.call(message, "rttMs") && message.rttMs !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.rttMs);
        if (message.jitterMs != null && $Object.hasOwnProperty.call(message, "jitterMs") && message.jitterMs !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.jitterMs);
        if (message.lossPercent != null && $Object.hasOwnProperty.call(message, "lossPercent") && message.lossPercent !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.lossPercent);
        if (message.fec != null && $Object.hasOwnProperty.call(message, "fec") && message.fec !== false)
            writer.uint32(/* id 4, wireType 0 =*/32).bool(message.fec);
        if (message.open != null && $Object.hasOwnProperty.call(message, "open") && message.open !== false)
            writer.uint32(/* id 5, wireType 0 =*/40).bool(message.open);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Network message from the specified reader or buffer.
     * @function decode
     * @memberof Network
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Network & Network.$Shape} Network
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Network.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Network();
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
                        message.rttMs = value;
                    else
                        delete message.rttMs;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.jitterMs = value;
                    else
                        delete message.jitterMs;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.lossPercent = value;
                    else
                        delete message.lossPercent;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.fec = value;
                    else
                        delete message.fec;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.open = value;
                    else
                        delete message.open;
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
     * Gets the type url for Network
     * @function getTypeUrl
     * @memberof Network
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Network.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Network";
    };

    return Network;
})();

export const NetworkReply = $root.NetworkReply = (() => {

    /**
     * Properties of a NetworkReply.
     * @typedef {Object} NetworkReply.$Properties
     * @property {boolean|null} [impaired] NetworkReply impaired
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a NetworkReply.
     * @exports INetworkReply
     * @interface INetworkReply
     * @augments NetworkReply.$Properties
     * @deprecated Use NetworkReply.$Properties instead.
     */

    /**
     * Shape of a NetworkReply.
     * @typedef {NetworkReply.$Properties} NetworkReply.$Shape
     */

    /**
     * Constructs a new NetworkReply.
     * @exports NetworkReply
     * @classdesc Represents a NetworkReply.
     * @constructor
     * @param {NetworkReply.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const NetworkReply = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * NetworkReply impaired.
     * @member {boolean} impaired
     * @memberof NetworkReply
     * @instance
     */
    NetworkReply.prototype.impaired = false;

    /**
     * Encodes the specified NetworkReply message. Does not implicitly {@link NetworkReply.verify|verify} messages.
     * @function encode
     * @memberof NetworkReply
     * @static
     * @param {NetworkReply.$Properties} message NetworkReply message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    NetworkReply.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.impaired != null && $Object.hasOwnProperty.call(message, "impaired") && message.impaired !== false)
            writer.uint32(/* id 1, wireType 0 =*/8).bool(message.impaired);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a NetworkReply message from the specified reader or buffer.
     * @function decode
     * @memberof NetworkReply
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {NetworkReply & NetworkReply.$Shape} NetworkReply
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    NetworkReply.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.NetworkReply();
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
                    if (value = reader.bool())
                        message.impaired = value;
                    else
                        delete message.impaired;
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
     * Gets the type url for NetworkReply
     * @function getTypeUrl
     * @memberof NetworkReply
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    NetworkReply.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/NetworkReply";
    };

    return NetworkReply;
})();

export const Resends = $root.Resends = (() => {

    /**
     * Properties of a Resends.
     * @typedef {Object} Resends.$Properties
     * @property {number|null} [total] Resends total
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Resends.
     * @exports IResends
     * @interface IResends
     * @augments Resends.$Properties
     * @deprecated Use Resends.$Properties instead.
     */

    /**
     * Shape of a Resends.
     * @typedef {Resends.$Properties} Resends.$Shape
     */

    /**
     * Constructs a new Resends.
     * @exports Resends
     * @classdesc Represents a Resends.
     * @constructor
     * @param {Resends.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Resends = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Resends total.
     * @member {number} total
     * @memberof Resends
     * @instance
     */
    Resends.prototype.total = 0;

    /**
     * Encodes the specified Resends message. Does not implicitly {@link Resends.verify|verify} messages.
     * @function encode
     * @memberof Resends
     * @static
     * @param {Resends.$Properties} message Resends message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Resends.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.total != null && $Object.hasOwnProperty.call(message, "total") && message.total !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.total);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Resends message from the specified reader or buffer.
     * @function decode
     * @memberof Resends
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Resends & Resends.$Shape} Resends
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Resends.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Resends();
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
                        message.total = value;
                    else
                        delete message.total;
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
     * Gets the type url for Resends
     * @function getTypeUrl
     * @memberof Resends
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Resends.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Resends";
    };

    return Resends;
})();

export {
  $root as default
};
