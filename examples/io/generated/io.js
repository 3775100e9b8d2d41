/*eslint-disable -- Generated from io.proto (27a8f8cdb695fa65). Do not edit.*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["io"] || ($protobuf.roots["io"] = {});

export const Player = $root.Player = (() => {

    /**
     * Properties of a Player.
     * @typedef {Object} Player.$Properties
     * @property {number|null} [x] Player x
     * @property {number|null} [y] Player y
     * @property {number|null} [aim] Player aim
     * @property {number|null} [mass] Player mass
     * @property {number|null} [reloadTicks] Player reloadTicks
     * @property {number|null} [boostTicks] Player boostTicks
     * @property {boolean|null} [shielded] Player shielded
     * @property {number|null} [color] Player color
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
     * Player aim.
     * @member {number} aim
     * @memberof Player
     * @instance
     */
    Player.prototype.aim = 0;

    /**
     * Player mass.
     * @member {number} mass
     * @memberof Player
     * @instance
     */
    Player.prototype.mass = 0;

    /**
     * Player reloadTicks.
     * @member {number} reloadTicks
     * @memberof Player
     * @instance
     */
    Player.prototype.reloadTicks = 0;

    /**
     * Player boostTicks.
     * @member {number} boostTicks
     * @memberof Player
     * @instance
     */
    Player.prototype.boostTicks = 0;

    /**
     * Player shielded.
     * @member {boolean} shielded
     * @memberof Player
     * @instance
     */
    Player.prototype.shielded = false;

    /**
     * Player color.
     * @member {number} color
     * @memberof Player
     * @instance
     */
    Player.prototype.color = 0;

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
        if (message.aim != null && $Object.hasOwnProperty.call(message, "aim") && !$Object.is(message.aim, 0))
            writer.uint32(/* id 3, wireType 5 =*/29).float(message.aim);
        if (message.mass != null && $Object.hasOwnProperty.call(message, "mass") && message.mass !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.mass);
        if (message.reloadTicks != null && $Object.hasOwnProperty.call(message, "reloadTicks") && message.reloadTicks !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.reloadTicks);
        if (message.boostTicks != null && $Object.hasOwnProperty.call(message, "boostTicks") && message.boostTicks !== 0)
            writer.uint32(/* id 6, wireType 0 =*/48).uint32(message.boostTicks);
        if (message.shielded != null && $Object.hasOwnProperty.call(message, "shielded") && message.shielded !== false)
            writer.uint32(/* id 7, wireType 0 =*/56).bool(message.shielded);
        if (message.color != null && $Object.hasOwnProperty.call(message, "color") && message.color !== 0)
            writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.color);
        if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
            writer.uint32(/* id 9, wireType 2 =*/74).string(message.name);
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
                        message.aim = value;
                    else
                        delete message.aim;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.mass = value;
                    else
                        delete message.mass;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.reloadTicks = value;
                    else
                        delete message.reloadTicks;
                    continue;
                }
            case 6: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.boostTicks = value;
                    else
                        delete message.boostTicks;
                    continue;
                }
            case 7: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.shielded = value;
                    else
                        delete message.shielded;
                    continue;
                }
            case 8: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.color = value;
                    else
                        delete message.color;
                    continue;
                }
            case 9: {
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

/**
 * Gift enum.
 * @name Gift
 * @enum {number}
 * @property {number} FOOD=0 FOOD value
 * @property {number} AMMO=1 AMMO value
 * @property {number} BOOST=2 BOOST value
 */
export const Gift = $root.Gift = (() => {
    const valuesById = $Object.create(null), values = $Object.create(valuesById);
    values[valuesById[0] = "FOOD"] = 0;
    values[valuesById[1] = "AMMO"] = 1;
    values[valuesById[2] = "BOOST"] = 2;
    return values;
})();

export const Pellet = $root.Pellet = (() => {

    /**
     * Properties of a Pellet.
     * @typedef {Object} Pellet.$Properties
     * @property {number|null} [x] Pellet x
     * @property {number|null} [y] Pellet y
     * @property {number|null} [color] Pellet color
     * @property {Gift|null} [gift] Pellet gift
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
     * Pellet color.
     * @member {number} color
     * @memberof Pellet
     * @instance
     */
    Pellet.prototype.color = 0;

    /**
     * Pellet gift.
     * @member {Gift} gift
     * @memberof Pellet
     * @instance
     */
    Pellet.prototype.gift = 0;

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
        if (message.color != null && $Object.hasOwnProperty.call(message, "color") && message.color !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.color);
        if (message.gift != null && $Object.hasOwnProperty.call(message, "gift") && message.gift !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).int32(message.gift);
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
                        message.color = value;
                    else
                        delete message.color;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.int32())
                        message.gift = value;
                    else
                        delete message.gift;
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

export const Shot = $root.Shot = (() => {

    /**
     * Properties of a Shot.
     * @typedef {Object} Shot.$Properties
     * @property {number|null} [x] Shot x
     * @property {number|null} [y] Shot y
     * @property {number|null} [aim] Shot aim
     * @property {number|null} [color] Shot color
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Shot.
     * @exports IShot
     * @interface IShot
     * @augments Shot.$Properties
     * @deprecated Use Shot.$Properties instead.
     */

    /**
     * Shape of a Shot.
     * @typedef {Shot.$Properties} Shot.$Shape
     */

    /**
     * Constructs a new Shot.
     * @exports Shot
     * @classdesc Represents a Shot.
     * @constructor
     * @param {Shot.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Shot = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Shot x.
     * @member {number} x
     * @memberof Shot
     * @instance
     */
    Shot.prototype.x = 0;

    /**
     * Shot y.
     * @member {number} y
     * @memberof Shot
     * @instance
     */
    Shot.prototype.y = 0;

    /**
     * Shot aim.
     * @member {number} aim
     * @memberof Shot
     * @instance
     */
    Shot.prototype.aim = 0;

    /**
     * Shot color.
     * @member {number} color
     * @memberof Shot
     * @instance
     */
    Shot.prototype.color = 0;

    /**
     * Encodes the specified Shot message. Does not implicitly {@link Shot.verify|verify} messages.
     * @function encode
     * @memberof Shot
     * @static
     * @param {Shot.$Properties} message Shot message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Shot.encode = function (message, writer, _depth) {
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
        if (message.aim != null && $Object.hasOwnProperty.call(message, "aim") && !$Object.is(message.aim, 0))
            writer.uint32(/* id 3, wireType 5 =*/29).float(message.aim);
        if (message.color != null && $Object.hasOwnProperty.call(message, "color") && message.color !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.color);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Shot message from the specified reader or buffer.
     * @function decode
     * @memberof Shot
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Shot & Shot.$Shape} Shot
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Shot.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Shot();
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
                        message.aim = value;
                    else
                        delete message.aim;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.color = value;
                    else
                        delete message.color;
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
     * Gets the type url for Shot
     * @function getTypeUrl
     * @memberof Shot
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Shot.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Shot";
    };

    return Shot;
})();

export const Controls = $root.Controls = (() => {

    /**
     * Properties of a Controls.
     * @typedef {Object} Controls.$Properties
     * @property {number|null} [x] Controls x
     * @property {number|null} [y] Controls y
     * @property {boolean|null} [shoot] Controls shoot
     * @property {boolean|null} [boost] Controls boost
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Controls.
     * @exports IControls
     * @interface IControls
     * @augments Controls.$Properties
     * @deprecated Use Controls.$Properties instead.
     */

    /**
     * Shape of a Controls.
     * @typedef {Controls.$Properties} Controls.$Shape
     */

    /**
     * Constructs a new Controls.
     * @exports Controls
     * @classdesc Represents a Controls.
     * @constructor
     * @param {Controls.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Controls = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Controls x.
     * @member {number} x
     * @memberof Controls
     * @instance
     */
    Controls.prototype.x = 0;

    /**
     * Controls y.
     * @member {number} y
     * @memberof Controls
     * @instance
     */
    Controls.prototype.y = 0;

    /**
     * Controls shoot.
     * @member {boolean} shoot
     * @memberof Controls
     * @instance
     */
    Controls.prototype.shoot = false;

    /**
     * Controls boost.
     * @member {boolean} boost
     * @memberof Controls
     * @instance
     */
    Controls.prototype.boost = false;

    /**
     * Encodes the specified Controls message. Does not implicitly {@link Controls.verify|verify} messages.
     * @function encode
     * @memberof Controls
     * @static
     * @param {Controls.$Properties} message Controls message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Controls.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.x != null && $Object.hasOwnProperty.call(message, "x") && message.x !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).sint32(message.x);
        if (message.y != null && $Object.hasOwnProperty.call(message, "y") && message.y !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).sint32(message.y);
        if (message.shoot != null && $Object.hasOwnProperty.call(message, "shoot") && message.shoot !== false)
            writer.uint32(/* id 3, wireType 0 =*/24).bool(message.shoot);
        if (message.boost != null && $Object.hasOwnProperty.call(message, "boost") && message.boost !== false)
            writer.uint32(/* id 4, wireType 0 =*/32).bool(message.boost);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Controls message from the specified reader or buffer.
     * @function decode
     * @memberof Controls
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Controls & Controls.$Shape} Controls
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Controls.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Controls();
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
                        message.x = value;
                    else
                        delete message.x;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.y = value;
                    else
                        delete message.y;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.shoot = value;
                    else
                        delete message.shoot;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.boost = value;
                    else
                        delete message.boost;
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
     * Gets the type url for Controls
     * @function getTypeUrl
     * @memberof Controls
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Controls.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Controls";
    };

    return Controls;
})();

export const Leader = $root.Leader = (() => {

    /**
     * Properties of a Leader.
     * @typedef {Object} Leader.$Properties
     * @property {number|null} [id] Leader id
     * @property {string|null} [name] Leader name
     * @property {number|null} [mass] Leader mass
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Leader.
     * @exports ILeader
     * @interface ILeader
     * @augments Leader.$Properties
     * @deprecated Use Leader.$Properties instead.
     */

    /**
     * Shape of a Leader.
     * @typedef {Leader.$Properties} Leader.$Shape
     */

    /**
     * Constructs a new Leader.
     * @exports Leader
     * @classdesc Represents a Leader.
     * @constructor
     * @param {Leader.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Leader = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Leader id.
     * @member {number} id
     * @memberof Leader
     * @instance
     */
    Leader.prototype.id = 0;

    /**
     * Leader name.
     * @member {string} name
     * @memberof Leader
     * @instance
     */
    Leader.prototype.name = "";

    /**
     * Leader mass.
     * @member {number} mass
     * @memberof Leader
     * @instance
     */
    Leader.prototype.mass = 0;

    /**
     * Encodes the specified Leader message. Does not implicitly {@link Leader.verify|verify} messages.
     * @function encode
     * @memberof Leader
     * @static
     * @param {Leader.$Properties} message Leader message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Leader.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.id);
        if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
            writer.uint32(/* id 2, wireType 2 =*/18).string(message.name);
        if (message.mass != null && $Object.hasOwnProperty.call(message, "mass") && message.mass !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.mass);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Leader message from the specified reader or buffer.
     * @function decode
     * @memberof Leader
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Leader & Leader.$Shape} Leader
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Leader.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Leader();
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
                        message.id = value;
                    else
                        delete message.id;
                    continue;
                }
            case 2: {
                    if (wireType !== 2)
                        break;
                    if ((value = reader.stringVerify()).length)
                        message.name = value;
                    else
                        delete message.name;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.mass = value;
                    else
                        delete message.mass;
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
     * Gets the type url for Leader
     * @function getTypeUrl
     * @memberof Leader
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Leader.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Leader";
    };

    return Leader;
})();

export const Round = $root.Round = (() => {

    /**
     * Properties of a Round.
     * @typedef {Object} Round.$Properties
     * @property {number|null} [secondsLeft] Round secondsLeft
     * @property {Array.<Leader.$Properties>|null} [leaders] Round leaders
     * @property {string|null} [winner] Round winner
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Round.
     * @exports IRound
     * @interface IRound
     * @augments Round.$Properties
     * @deprecated Use Round.$Properties instead.
     */

    /**
     * Shape of a Round.
     * @typedef {Round.$Properties} Round.$Shape
     */

    /**
     * Constructs a new Round.
     * @exports Round
     * @classdesc Represents a Round.
     * @constructor
     * @param {Round.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Round = function (properties) {
        this.leaders = [];
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Round secondsLeft.
     * @member {number} secondsLeft
     * @memberof Round
     * @instance
     */
    Round.prototype.secondsLeft = 0;

    /**
     * Round leaders.
     * @member {Array.<Leader.$Properties>} leaders
     * @memberof Round
     * @instance
     */
    Round.prototype.leaders = $util.emptyArray;

    /**
     * Round winner.
     * @member {string} winner
     * @memberof Round
     * @instance
     */
    Round.prototype.winner = "";

    /**
     * Encodes the specified Round message. Does not implicitly {@link Round.verify|verify} messages.
     * @function encode
     * @memberof Round
     * @static
     * @param {Round.$Properties} message Round message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Round.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.secondsLeft != null && $Object.hasOwnProperty.call(message, "secondsLeft") && message.secondsLeft !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.secondsLeft);
        if (message.leaders != null && message.leaders.length)
            for (let i = 0; i < message.leaders.length; ++i)
                $root.Leader.encode(message.leaders[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
        if (message.winner != null && $Object.hasOwnProperty.call(message, "winner") && message.winner !== "")
            writer.uint32(/* id 3, wireType 2 =*/26).string(message.winner);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Round message from the specified reader or buffer.
     * @function decode
     * @memberof Round
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Round & Round.$Shape} Round
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Round.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Round();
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
                        message.secondsLeft = value;
                    else
                        delete message.secondsLeft;
                    continue;
                }
            case 2: {
                    if (wireType !== 2)
                        break;
                    if (!(message.leaders && message.leaders.length))
                        message.leaders = [];
                    message.leaders.push($root.Leader.decode(reader, reader.size(), $undefined, _depth + 1));
                    continue;
                }
            case 3: {
                    if (wireType !== 2)
                        break;
                    if ((value = reader.stringVerify()).length)
                        message.winner = value;
                    else
                        delete message.winner;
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
     * Gets the type url for Round
     * @function getTypeUrl
     * @memberof Round
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Round.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Round";
    };

    return Round;
})();

export const Personal = $root.Personal = (() => {

    /**
     * Properties of a Personal.
     * @typedef {Object} Personal.$Properties
     * @property {number|null} [ammo] Personal ammo
     * @property {number|null} [boosts] Personal boosts
     * @property {number|null} [rank] Personal rank
     * @property {number|null} [watching] Personal watching
     * @property {string|null} [killer] Personal killer
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Personal.
     * @exports IPersonal
     * @interface IPersonal
     * @augments Personal.$Properties
     * @deprecated Use Personal.$Properties instead.
     */

    /**
     * Shape of a Personal.
     * @typedef {Personal.$Properties} Personal.$Shape
     */

    /**
     * Constructs a new Personal.
     * @exports Personal
     * @classdesc Represents a Personal.
     * @constructor
     * @param {Personal.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Personal = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Personal ammo.
     * @member {number} ammo
     * @memberof Personal
     * @instance
     */
    Personal.prototype.ammo = 0;

    /**
     * Personal boosts.
     * @member {number} boosts
     * @memberof Personal
     * @instance
     */
    Personal.prototype.boosts = 0;

    /**
     * Personal rank.
     * @member {number} rank
     * @memberof Personal
     * @instance
     */
    Personal.prototype.rank = 0;

    /**
     * Personal watching.
     * @member {number} watching
     * @memberof Personal
     * @instance
     */
    Personal.prototype.watching = 0;

    /**
     * Personal killer.
     * @member {string} killer
     * @memberof Personal
     * @instance
     */
    Personal.prototype.killer = "";

    /**
     * Encodes the specified Personal message. Does not implicitly {@link Personal.verify|verify} messages.
     * @function encode
     * @memberof Personal
     * @static
     * @param {Personal.$Properties} message Personal message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Personal.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.ammo != null && $Object.hasOwnProperty.call(message, "ammo") && message.ammo !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.ammo);
        if (message.boosts != null && $Object.hasOwnProperty.call(message, "boosts") && message.boosts !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.boosts);
        if (message.rank != null && $Object.hasOwnProperty.call(message, "rank") && message.rank !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.rank);
        if (message.watching != null && $Object.hasOwnProperty.call(message, "watching") && message.watching !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.watching);
        if (message.killer != null && $Object.hasOwnProperty.call(message, "killer") && message.killer !== "")
            writer.uint32(/* id 5, wireType 2 =*/42).string(message.killer);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Personal message from the specified reader or buffer.
     * @function decode
     * @memberof Personal
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Personal & Personal.$Shape} Personal
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Personal.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Personal();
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
                        message.ammo = value;
                    else
                        delete message.ammo;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.boosts = value;
                    else
                        delete message.boosts;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.rank = value;
                    else
                        delete message.rank;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.watching = value;
                    else
                        delete message.watching;
                    continue;
                }
            case 5: {
                    if (wireType !== 2)
                        break;
                    if ((value = reader.stringVerify()).length)
                        message.killer = value;
                    else
                        delete message.killer;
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
     * Gets the type url for Personal
     * @function getTypeUrl
     * @memberof Personal
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Personal.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Personal";
    };

    return Personal;
})();

export const Play = $root.Play = (() => {

    /**
     * Properties of a Play.
     * @typedef {Object} Play.$Properties
     * @property {string|null} [name] Play name
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Play.
     * @exports IPlay
     * @interface IPlay
     * @augments Play.$Properties
     * @deprecated Use Play.$Properties instead.
     */

    /**
     * Shape of a Play.
     * @typedef {Play.$Properties} Play.$Shape
     */

    /**
     * Constructs a new Play.
     * @exports Play
     * @classdesc Represents a Play.
     * @constructor
     * @param {Play.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Play = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Play name.
     * @member {string} name
     * @memberof Play
     * @instance
     */
    Play.prototype.name = "";

    /**
     * Encodes the specified Play message. Does not implicitly {@link Play.verify|verify} messages.
     * @function encode
     * @memberof Play
     * @static
     * @param {Play.$Properties} message Play message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Play.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
            writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Play message from the specified reader or buffer.
     * @function decode
     * @memberof Play
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Play & Play.$Shape} Play
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Play.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Play();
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
     * Gets the type url for Play
     * @function getTypeUrl
     * @memberof Play
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Play.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Play";
    };

    return Play;
})();

export const Empty = $root.Empty = (() => {

    /**
     * Properties of an Empty.
     * @typedef {Object} Empty.$Properties
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of an Empty.
     * @exports IEmpty
     * @interface IEmpty
     * @augments Empty.$Properties
     * @deprecated Use Empty.$Properties instead.
     */

    /**
     * Shape of an Empty.
     * @typedef {Empty.$Properties} Empty.$Shape
     */

    /**
     * Constructs a new Empty.
     * @exports Empty
     * @classdesc Represents an Empty.
     * @constructor
     * @param {Empty.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Empty = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Encodes the specified Empty message. Does not implicitly {@link Empty.verify|verify} messages.
     * @function encode
     * @memberof Empty
     * @static
     * @param {Empty.$Properties} message Empty message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Empty.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes an Empty message from the specified reader or buffer.
     * @function decode
     * @memberof Empty
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Empty & Empty.$Shape} Empty
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Empty.decode = function (reader, length, _end, _depth, _target) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $Reader.recursionLimit)
            throw $Error("max depth exceeded");
        let end, message;
        if (length === $undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw $RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = _target || new $root.Empty();
        while (reader.pos < end) {
            let start = reader.pos;
            let tag = reader.tag();
            if (tag === _end) {
                _end = $undefined;
                break;
            }
            reader.skipType(tag & 7, _depth, tag);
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
     * Gets the type url for Empty
     * @function getTypeUrl
     * @memberof Empty
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Empty.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Empty";
    };

    return Empty;
})();

export {
  $root as default
};
