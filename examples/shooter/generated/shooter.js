/*eslint-disable -- Generated from shooter.proto (5c212a49d41540b6). Do not edit.*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["shooter"] || ($protobuf.roots["shooter"] = {});

export const Soldier = $root.Soldier = (() => {

    /**
     * Properties of a Soldier.
     * @typedef {Object} Soldier.$Properties
     * @property {number|null} [x] Soldier x
     * @property {number|null} [y] Soldier y
     * @property {number|null} [vx] Soldier vx
     * @property {number|null} [vy] Soldier vy
     * @property {number|null} [aim] Soldier aim
     * @property {number|null} [reload] Soldier reload
     * @property {number|null} [health] Soldier health
     * @property {number|null} [life] Soldier life
     * @property {number|null} [hue] Soldier hue
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Soldier.
     * @exports ISoldier
     * @interface ISoldier
     * @augments Soldier.$Properties
     * @deprecated Use Soldier.$Properties instead.
     */

    /**
     * Shape of a Soldier.
     * @typedef {Soldier.$Properties} Soldier.$Shape
     */

    /**
     * Constructs a new Soldier.
     * @exports Soldier
     * @classdesc Represents a Soldier.
     * @constructor
     * @param {Soldier.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Soldier = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Soldier x.
     * @member {number} x
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.x = 0;

    /**
     * Soldier y.
     * @member {number} y
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.y = 0;

    /**
     * Soldier vx.
     * @member {number} vx
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.vx = 0;

    /**
     * Soldier vy.
     * @member {number} vy
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.vy = 0;

    /**
     * Soldier aim.
     * @member {number} aim
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.aim = 0;

    /**
     * Soldier reload.
     * @member {number} reload
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.reload = 0;

    /**
     * Soldier health.
     * @member {number} health
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.health = 0;

    /**
     * Soldier life.
     * @member {number} life
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.life = 0;

    /**
     * Soldier hue.
     * @member {number} hue
     * @memberof Soldier
     * @instance
     */
    Soldier.prototype.hue = 0;

    /**
     * Encodes the specified Soldier message. Does not implicitly {@link Soldier.verify|verify} messages.
     * @function encode
     * @memberof Soldier
     * @static
     * @param {Soldier.$Properties} message Soldier message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Soldier.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.x != null && $Object.hasOwnProperty.call(message, "x") && message.x !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.x);
        if (message.y != null && $Object.hasOwnProperty.call(message, "y") && message.y !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.y);
        if (message.vx != null && $Object.hasOwnProperty.call(message, "vx") && message.vx !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).sint32(message.vx);
        if (message.vy != null && $Object.hasOwnProperty.call(message, "vy") && message.vy !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).sint32(message.vy);
        if (message.aim != null && $Object.hasOwnProperty.call(message, "aim") && message.aim !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.aim);
        if (message.reload != null && $Object.hasOwnProperty.call(message, "reload") && message.reload !== 0)
            writer.uint32(/* id 6, wireType 0 =*/48).uint32(message.reload);
        if (message.health != null && $Object.hasOwnProperty.call(message, "health") && message.health !== 0)
            writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.health);
        if (message.life != null && $Object.hasOwnProperty.call(message, "life") && message.life !== 0)
            writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.life);
        if (message.hue != null && $Object.hasOwnProperty.call(message, "hue") && message.hue !== 0)
            writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.hue);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Soldier message from the specified reader or buffer.
     * @function decode
     * @memberof Soldier
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Soldier & Soldier.$Shape} Soldier
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Soldier.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Soldier();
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
                        message.x = value;
                    else
                        delete message.x;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.y = value;
                    else
                        delete message.y;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.vx = value;
                    else
                        delete message.vx;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.vy = value;
                    else
                        delete message.vy;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.aim = value;
                    else
                        delete message.aim;
                    continue;
                }
            case 6: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.reload = value;
                    else
                        delete message.reload;
                    continue;
                }
            case 7: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.health = value;
                    else
                        delete message.health;
                    continue;
                }
            case 8: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.life = value;
                    else
                        delete message.life;
                    continue;
                }
            case 9: {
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
     * Gets the type url for Soldier
     * @function getTypeUrl
     * @memberof Soldier
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Soldier.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Soldier";
    };

    return Soldier;
})();

export const Controls = $root.Controls = (() => {

    /**
     * Properties of a Controls.
     * @typedef {Object} Controls.$Properties
     * @property {number|null} [right] Controls right
     * @property {number|null} [down] Controls down
     * @property {number|null} [aim] Controls aim
     * @property {boolean|null} [fire] Controls fire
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
     * Controls right.
     * @member {number} right
     * @memberof Controls
     * @instance
     */
    Controls.prototype.right = 0;

    /**
     * Controls down.
     * @member {number} down
     * @memberof Controls
     * @instance
     */
    Controls.prototype.down = 0;

    /**
     * Controls aim.
     * @member {number} aim
     * @memberof Controls
     * @instance
     */
    Controls.prototype.aim = 0;

    /**
     * Controls fire.
     * @member {boolean} fire
     * @memberof Controls
     * @instance
     */
    Controls.prototype.fire = false;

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
        if (message.right != null && $Object.hasOwnProperty.call(message, "right") && message.right !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).sint32(message.right);
        if (message.down != null && $Object.hasOwnProperty.call(message, "down") && message.down !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).sint32(message.down);
        if (message.aim != null && $Object.hasOwnProperty.call(message, "aim") && message.aim !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.aim);
        if (message.fire != null && $Object.hasOwnProperty.call(message, "fire") && message.fire !== false)
            writer.uint32(/* id 4, wireType 0 =*/32).bool(message.fire);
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
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.aim = value;
                    else
                        delete message.aim;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.fire = value;
                    else
                        delete message.fire;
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

export const Shot = $root.Shot = (() => {

    /**
     * Properties of a Shot.
     * @typedef {Object} Shot.$Properties
     * @property {number|null} [shooter] Shot shooter
     * @property {number|null} [victim] Shot victim
     * @property {number|null} [x] Shot x
     * @property {number|null} [y] Shot y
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
     * Shot shooter.
     * @member {number} shooter
     * @memberof Shot
     * @instance
     */
    Shot.prototype.shooter = 0;

    /**
     * Shot victim.
     * @member {number} victim
     * @memberof Shot
     * @instance
     */
    Shot.prototype.victim = 0;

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
        if (message.shooter != null && $Object.hasOwnProperty.call(message, "shooter") && message.shooter !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.shooter);
        if (message.victim != null && $Object.hasOwnProperty.call(message, "victim") && message.victim !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.victim);
        if (message.x != null && $Object.hasOwnProperty.call(message, "x") && message.x !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.x);
        if (message.y != null && $Object.hasOwnProperty.call(message, "y") && message.y !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.y);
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
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.shooter = value;
                    else
                        delete message.shooter;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.victim = value;
                    else
                        delete message.victim;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.x = value;
                    else
                        delete message.x;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.y = value;
                    else
                        delete message.y;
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

export const Score = $root.Score = (() => {

    /**
     * Properties of a Score.
     * @typedef {Object} Score.$Properties
     * @property {number|null} [id] Score id
     * @property {string|null} [name] Score name
     * @property {number|null} [hue] Score hue
     * @property {number|null} [kills] Score kills
     * @property {number|null} [deaths] Score deaths
     * @property {string|null} [peerId] Score peerId
     * @property {boolean|null} [away] Score away
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Score.
     * @exports IScore
     * @interface IScore
     * @augments Score.$Properties
     * @deprecated Use Score.$Properties instead.
     */

    /**
     * Shape of a Score.
     * @typedef {Score.$Properties} Score.$Shape
     */

    /**
     * Constructs a new Score.
     * @exports Score
     * @classdesc Represents a Score.
     * @constructor
     * @param {Score.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Score = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Score id.
     * @member {number} id
     * @memberof Score
     * @instance
     */
    Score.prototype.id = 0;

    /**
     * Score name.
     * @member {string} name
     * @memberof Score
     * @instance
     */
    Score.prototype.name = "";

    /**
     * Score hue.
     * @member {number} hue
     * @memberof Score
     * @instance
     */
    Score.prototype.hue = 0;

    /**
     * Score kills.
     * @member {number} kills
     * @memberof Score
     * @instance
     */
    Score.prototype.kills = 0;

    /**
     * Score deaths.
     * @member {number} deaths
     * @memberof Score
     * @instance
     */
    Score.prototype.deaths = 0;

    /**
     * Score peerId.
     * @member {string} peerId
     * @memberof Score
     * @instance
     */
    Score.prototype.peerId = "";

    /**
     * Score away.
     * @member {boolean} away
     * @memberof Score
     * @instance
     */
    Score.prototype.away = false;

    /**
     * Encodes the specified Score message. Does not implicitly {@link Score.verify|verify} messages.
     * @function encode
     * @memberof Score
     * @static
     * @param {Score.$Properties} message Score message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Score.encode = function (message, writer, _depth) {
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
        if (message.hue != null && $Object.hasOwnProperty.call(message, "hue") && message.hue !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.hue);
        if (message.kills != null && $Object.hasOwnProperty.call(message, "kills") && message.kills !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.kills);
        if (message.deaths != null && $Object.hasOwnProperty.call(message, "deaths") && message.deaths !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.deaths);
        if (message.peerId != null && $Object.hasOwnProperty.call(message, "peerId") && message.peerId !== "")
            writer.uint32(/* id 6, wireType 2 =*/50).string(message.peerId);
        if (message.away != null && $Object.hasOwnProperty.call(message, "away") && message.away !== false)
            writer.uint32(/* id 7, wireType 0 =*/56).bool(message.away);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Score message from the specified reader or buffer.
     * @function decode
     * @memberof Score
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Score & Score.$Shape} Score
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Score.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Score();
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
                        message.hue = value;
                    else
                        delete message.hue;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.kills = value;
                    else
                        delete message.kills;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.deaths = value;
                    else
                        delete message.deaths;
                    continue;
                }
            case 6: {
                    if (wireType !== 2)
                        break;
                    if ((value = reader.stringVerify()).length)
                        message.peerId = value;
                    else
                        delete message.peerId;
                    continue;
                }
            case 7: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.away = value;
                    else
                        delete message.away;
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
     * Gets the type url for Score
     * @function getTypeUrl
     * @memberof Score
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Score.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Score";
    };

    return Score;
})();

export const Scores = $root.Scores = (() => {

    /**
     * Properties of a Scores.
     * @typedef {Object} Scores.$Properties
     * @property {Array.<Score.$Properties>|null} [rows] Scores rows
     * @property {Array.<Score.$Properties>|null} [standings] Scores standings
     * @property {number|null} [pauseSeconds] Scores pauseSeconds
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Scores.
     * @exports IScores
     * @interface IScores
     * @augments Scores.$Properties
     * @deprecated Use Scores.$Properties instead.
     */

    /**
     * Shape of a Scores.
     * @typedef {Scores.$Properties} Scores.$Shape
     */

    /**
     * Constructs a new Scores.
     * @exports Scores
     * @classdesc Represents a Scores.
     * @constructor
     * @param {Scores.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Scores = function (properties) {
        this.rows = [];
        this.standings = [];
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Scores rows.
     * @member {Array.<Score.$Properties>} rows
     * @memberof Scores
     * @instance
     */
    Scores.prototype.rows = $util.emptyArray;

    /**
     * Scores standings.
     * @member {Array.<Score.$Properties>} standings
     * @memberof Scores
     * @instance
     */
    Scores.prototype.standings = $util.emptyArray;

    /**
     * Scores pauseSeconds.
     * @member {number} pauseSeconds
     * @memberof Scores
     * @instance
     */
    Scores.prototype.pauseSeconds = 0;

    /**
     * Encodes the specified Scores message. Does not implicitly {@link Scores.verify|verify} messages.
     * @function encode
     * @memberof Scores
     * @static
     * @param {Scores.$Properties} message Scores message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Scores.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.rows != null && message.rows.length)
            for (let i = 0; i < message.rows.length; ++i)
                $root.Score.encode(message.rows[i], writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
        if (message.standings != null && message.standings.length)
            for (let i = 0; i < message.standings.length; ++i)
                $root.Score.encode(message.standings[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
        if (message.pauseSeconds != null && $Object.hasOwnProperty.call(message, "pauseSeconds") && message.pauseSeconds !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.pauseSeconds);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Scores message from the specified reader or buffer.
     * @function decode
     * @memberof Scores
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Scores & Scores.$Shape} Scores
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Scores.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Scores();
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
                    if (!(message.rows && message.rows.length))
                        message.rows = [];
                    message.rows.push($root.Score.decode(reader, reader.size(), $undefined, _depth + 1));
                    continue;
                }
            case 2: {
                    if (wireType !== 2)
                        break;
                    if (!(message.standings && message.standings.length))
                        message.standings = [];
                    message.standings.push($root.Score.decode(reader, reader.size(), $undefined, _depth + 1));
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.pauseSeconds = value;
                    else
                        delete message.pauseSeconds;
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
     * Gets the type url for Scores
     * @function getTypeUrl
     * @memberof Scores
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Scores.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Scores";
    };

    return Scores;
})();

export const Kill = $root.Kill = (() => {

    /**
     * Properties of a Kill.
     * @typedef {Object} Kill.$Properties
     * @property {Score.$Properties|null} [killer] Kill killer
     * @property {Score.$Properties|null} [victim] Kill victim
     * @property {boolean|null} [wins] Kill wins
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Kill.
     * @exports IKill
     * @interface IKill
     * @augments Kill.$Properties
     * @deprecated Use Kill.$Properties instead.
     */

    /**
     * Shape of a Kill.
     * @typedef {Kill.$Properties} Kill.$Shape
     */

    /**
     * Constructs a new Kill.
     * @exports Kill
     * @classdesc Represents a Kill.
     * @constructor
     * @param {Kill.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Kill = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Kill killer.
     * @member {Score.$Properties|null|undefined} killer
     * @memberof Kill
     * @instance
     */
    Kill.prototype.killer = null;

    /**
     * Kill victim.
     * @member {Score.$Properties|null|undefined} victim
     * @memberof Kill
     * @instance
     */
    Kill.prototype.victim = null;

    /**
     * Kill wins.
     * @member {boolean} wins
     * @memberof Kill
     * @instance
     */
    Kill.prototype.wins = false;

    /**
     * Encodes the specified Kill message. Does not implicitly {@link Kill.verify|verify} messages.
     * @function encode
     * @memberof Kill
     * @static
     * @param {Kill.$Properties} message Kill message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Kill.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.killer != null && $Object.hasOwnProperty.call(message, "killer"))
            $root.Score.encode(message.killer, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
        if (message.victim != null && $Object.hasOwnProperty.call(message, "victim"))
            $root.Score.encode(message.victim, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
        if (message.wins != null && $Object.hasOwnProperty.call(message, "wins") && message.wins !== false)
            writer.uint32(/* id 3, wireType 0 =*/24).bool(message.wins);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Kill message from the specified reader or buffer.
     * @function decode
     * @memberof Kill
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Kill & Kill.$Shape} Kill
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Kill.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Kill();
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
                    message.killer = $root.Score.decode(reader, reader.size(), $undefined, _depth + 1, message.killer);
                    continue;
                }
            case 2: {
                    if (wireType !== 2)
                        break;
                    message.victim = $root.Score.decode(reader, reader.size(), $undefined, _depth + 1, message.victim);
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.wins = value;
                    else
                        delete message.wins;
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
     * Gets the type url for Kill
     * @function getTypeUrl
     * @memberof Kill
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Kill.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Kill";
    };

    return Kill;
})();

export const Text = $root.Text = (() => {

    /**
     * Properties of a Text.
     * @typedef {Object} Text.$Properties
     * @property {string|null} [text] Text text
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Text.
     * @exports IText
     * @interface IText
     * @augments Text.$Properties
     * @deprecated Use Text.$Properties instead.
     */

    /**
     * Shape of a Text.
     * @typedef {Text.$Properties} Text.$Shape
     */

    /**
     * Constructs a new Text.
     * @exports Text
     * @classdesc Represents a Text.
     * @constructor
     * @param {Text.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Text = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Text text.
     * @member {string} text
     * @memberof Text
     * @instance
     */
    Text.prototype.text = "";

    /**
     * Encodes the specified Text message. Does not implicitly {@link Text.verify|verify} messages.
     * @function encode
     * @memberof Text
     * @static
     * @param {Text.$Properties} message Text message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Text.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.text != null && $Object.hasOwnProperty.call(message, "text") && message.text !== "")
            writer.uint32(/* id 1, wireType 2 =*/10).string(message.text);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Text message from the specified reader or buffer.
     * @function decode
     * @memberof Text
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Text & Text.$Shape} Text
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Text.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Text();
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
     * Gets the type url for Text
     * @function getTypeUrl
     * @memberof Text
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Text.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Text";
    };

    return Text;
})();

export const ChatLine = $root.ChatLine = (() => {

    /**
     * Properties of a ChatLine.
     * @typedef {Object} ChatLine.$Properties
     * @property {Score.$Properties|null} [from] ChatLine from
     * @property {string|null} [text] ChatLine text
     * @property {boolean|null} [refused] ChatLine refused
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
     * ChatLine from.
     * @member {Score.$Properties|null|undefined} from
     * @memberof ChatLine
     * @instance
     */
    ChatLine.prototype.from = null;

    /**
     * ChatLine text.
     * @member {string} text
     * @memberof ChatLine
     * @instance
     */
    ChatLine.prototype.text = "";

    /**
     * ChatLine refused.
     * @member {boolean} refused
     * @memberof ChatLine
     * @instance
     */
    ChatLine.prototype.refused = false;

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
        if (message.from != null && $Object.hasOwnProperty.call(message, "from"))
            $root.Score.encode(message.from, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
        if (message.text != null && $Object.hasOwnProperty.call(message, "text") && message.text !== "")
            writer.uint32(/* id 2, wireType 2 =*/18).string(message.text);
        if (message.refused != null && $Object.hasOwnProperty.call(message, "refused") && message.refused !== false)
            writer.uint32(/* id 3, wireType 0 =*/24).bool(message.refused);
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
                    if (wireType !== 2)
                        break;
                    message.from = $root.Score.decode(reader, reader.size(), $undefined, _depth + 1, message.from);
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
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.refused = value;
                    else
                        delete message.refused;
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

export {
  $root as default
};
