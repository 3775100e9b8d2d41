/*eslint-disable -- Generated from physics.proto (048a555cbb0a9dd4). Do not edit.*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["physics"] || ($protobuf.roots["physics"] = {});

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

export const Rotation = $root.Rotation = (() => {

    /**
     * Properties of a Rotation.
     * @typedef {Object} Rotation.$Properties
     * @property {number|null} [x] Rotation x
     * @property {number|null} [y] Rotation y
     * @property {number|null} [z] Rotation z
     * @property {number|null} [w] Rotation w
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Rotation.
     * @exports IRotation
     * @interface IRotation
     * @augments Rotation.$Properties
     * @deprecated Use Rotation.$Properties instead.
     */

    /**
     * Shape of a Rotation.
     * @typedef {Rotation.$Properties} Rotation.$Shape
     */

    /**
     * Constructs a new Rotation.
     * @exports Rotation
     * @classdesc Represents a Rotation.
     * @constructor
     * @param {Rotation.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Rotation = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Rotation x.
     * @member {number} x
     * @memberof Rotation
     * @instance
     */
    Rotation.prototype.x = 0;

    /**
     * Rotation y.
     * @member {number} y
     * @memberof Rotation
     * @instance
     */
    Rotation.prototype.y = 0;

    /**
     * Rotation z.
     * @member {number} z
     * @memberof Rotation
     * @instance
     */
    Rotation.prototype.z = 0;

    /**
     * Rotation w.
     * @member {number} w
     * @memberof Rotation
     * @instance
     */
    Rotation.prototype.w = 0;

    /**
     * Encodes the specified Rotation message. Does not implicitly {@link Rotation.verify|verify} messages.
     * @function encode
     * @memberof Rotation
     * @static
     * @param {Rotation.$Properties} message Rotation message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Rotation.encode = function (message, writer, _depth) {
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
     * Decodes a Rotation message from the specified reader or buffer.
     * @function decode
     * @memberof Rotation
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Rotation & Rotation.$Shape} Rotation
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Rotation.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Rotation();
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
     * Gets the type url for Rotation
     * @function getTypeUrl
     * @memberof Rotation
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Rotation.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Rotation";
    };

    return Rotation;
})();

/**
 * Team enum.
 * @name Team
 * @enum {number}
 * @property {number} BLUE=0 BLUE value
 * @property {number} ORANGE=1 ORANGE value
 */
export const Team = $root.Team = (() => {
    const valuesById = $Object.create(null), values = $Object.create(valuesById);
    values[valuesById[0] = "BLUE"] = 0;
    values[valuesById[1] = "ORANGE"] = 1;
    return values;
})();

export const Car = $root.Car = (() => {

    /**
     * Properties of a Car.
     * @typedef {Object} Car.$Properties
     * @property {Vector.$Properties|null} [pos] Car pos
     * @property {Rotation.$Properties|null} [rot] Car rot
     * @property {Vector.$Properties|null} [vel] Car vel
     * @property {Vector.$Properties|null} [spin] Car spin
     * @property {number|null} [throttle] Car throttle
     * @property {number|null} [steer] Car steer
     * @property {boolean|null} [boost] Car boost
     * @property {boolean|null} [jump] Car jump
     * @property {number|null} [fuel] Car fuel
     * @property {number|null} [reloadTicks] Car reloadTicks
     * @property {number|null} [waitTicks] Car waitTicks
     * @property {number|null} [kickoffs] Car kickoffs
     * @property {Team|null} [team] Car team
     * @property {string|null} [name] Car name
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Car.
     * @exports ICar
     * @interface ICar
     * @augments Car.$Properties
     * @deprecated Use Car.$Properties instead.
     */

    /**
     * Shape of a Car.
     * @typedef {Car.$Properties} Car.$Shape
     */

    /**
     * Constructs a new Car.
     * @exports Car
     * @classdesc Represents a Car.
     * @constructor
     * @param {Car.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Car = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Car pos.
     * @member {Vector.$Properties|null|undefined} pos
     * @memberof Car
     * @instance
     */
    Car.prototype.pos = null;

    /**
     * Car rot.
     * @member {Rotation.$Properties|null|undefined} rot
     * @memberof Car
     * @instance
     */
    Car.prototype.rot = null;

    /**
     * Car vel.
     * @member {Vector.$Properties|null|undefined} vel
     * @memberof Car
     * @instance
     */
    Car.prototype.vel = null;

    /**
     * Car spin.
     * @member {Vector.$Properties|null|undefined} spin
     * @memberof Car
     * @instance
     */
    Car.prototype.spin = null;

    /**
     * Car throttle.
     * @member {number} throttle
     * @memberof Car
     * @instance
     */
    Car.prototype.throttle = 0;

    /**
     * Car steer.
     * @member {number} steer
     * @memberof Car
     * @instance
     */
    Car.prototype.steer = 0;

    /**
     * Car boost.
     * @member {boolean} boost
     * @memberof Car
     * @instance
     */
    Car.prototype.boost = false;

    /**
     * Car jump.
     * @member {boolean} jump
     * @memberof Car
     * @instance
     */
    Car.prototype.jump = false;

    /**
     * Car fuel.
     * @member {number} fuel
     * @memberof Car
     * @instance
     */
    Car.prototype.fuel = 0;

    /**
     * Car reloadTicks.
     * @member {number} reloadTicks
     * @memberof Car
     * @instance
     */
    Car.prototype.reloadTicks = 0;

    /**
     * Car waitTicks.
     * @member {number} waitTicks
     * @memberof Car
     * @instance
     */
    Car.prototype.waitTicks = 0;

    /**
     * Car kickoffs.
     * @member {number} kickoffs
     * @memberof Car
     * @instance
     */
    Car.prototype.kickoffs = 0;

    /**
     * Car team.
     * @member {Team} team
     * @memberof Car
     * @instance
     */
    Car.prototype.team = 0;

    /**
     * Car name.
     * @member {string} name
     * @memberof Car
     * @instance
     */
    Car.prototype.name = "";

    /**
     * Encodes the specified Car message. Does not implicitly {@link Car.verify|verify} messages.
     * @function encode
     * @memberof Car
     * @static
     * @param {Car.$Properties} message Car message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Car.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.pos != null && $Object.hasOwnProperty.call(message, "pos"))
            $root.Vector.encode(message.pos, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
        if (message.rot != null && $Object.hasOwnProperty.call(message, "rot"))
            $root.Rotation.encode(message.rot, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
        if (message.vel != null && $Object.hasOwnProperty.call(message, "vel"))
            $root.Vector.encode(message.vel, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
        if (message.spin != null && $Object.hasOwnProperty.call(message, "spin"))
            $root.Vector.encode(message.spin, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
        if (message.throttle != null && $Object.hasOwnProperty.call(message, "throttle") && message.throttle !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).sint32(message.throttle);
        if (message.steer != null && $Object.hasOwnProperty.call(message, "steer") && message.steer !== 0)
            writer.uint32(/* id 6, wireType 0 =*/48).sint32(message.steer);
        if (message.boost != null && $Object.hasOwnProperty.call(message, "boost") && message.boost !== false)
            writer.uint32(/* id 7, wireType 0 =*/56).bool(message.boost);
        if (message.jump != null && $Object.hasOwnProperty.call(message, "jump") && message.jump !== false)
            writer.uint32(/* id 8, wireType 0 =*/64).bool(message.jump);
        if (message.fuel != null && $Object.hasOwnProperty.call(message, "fuel") && message.fuel !== 0)
            writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.fuel);
        if (message.reloadTicks != null && $Object.hasOwnProperty.call(message, "reloadTicks") && message.reloadTicks !== 0)
            writer.uint32(/* id 10, wireType 0 =*/80).uint32(message.reloadTicks);
        if (message.waitTicks != null && $Object.hasOwnProperty.call(message, "waitTicks") && message.waitTicks !== 0)
            writer.uint32(/* id 11, wireType 0 =*/88).uint32(message.waitTicks);
        if (message.kickoffs != null && $Object.hasOwnProperty.call(message, "kickoffs") && message.kickoffs !== 0)
            writer.uint32(/* id 12, wireType 0 =*/96).uint32(message.kickoffs);
        if (message.team != null && $Object.hasOwnProperty.call(message, "team") && message.team !== 0)
            writer.uint32(/* id 13, wireType 0 =*/104).int32(message.team);
        if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
            writer.uint32(/* id 14, wireType 2 =*/114).string(message.name);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Car message from the specified reader or buffer.
     * @function decode
     * @memberof Car
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Car & Car.$Shape} Car
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Car.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Car();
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
                    message.rot = $root.Rotation.decode(reader, reader.size(), $undefined, _depth + 1, message.rot);
                    continue;
                }
            case 3: {
                    if (wireType !== 2)
                        break;
                    message.vel = $root.Vector.decode(reader, reader.size(), $undefined, _depth + 1, message.vel);
                    continue;
                }
            case 4: {
                    if (wireType !== 2)
                        break;
                    message.spin = $root.Vector.decode(reader, reader.size(), $undefined, _depth + 1, message.spin);
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.throttle = value;
                    else
                        delete message.throttle;
                    continue;
                }
            case 6: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.steer = value;
                    else
                        delete message.steer;
                    continue;
                }
            case 7: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.boost = value;
                    else
                        delete message.boost;
                    continue;
                }
            case 8: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.jump = value;
                    else
                        delete message.jump;
                    continue;
                }
            case 9: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.fuel = value;
                    else
                        delete message.fuel;
                    continue;
                }
            case 10: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.reloadTicks = value;
                    else
                        delete message.reloadTicks;
                    continue;
                }
            case 11: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.waitTicks = value;
                    else
                        delete message.waitTicks;
                    continue;
                }
            case 12: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.kickoffs = value;
                    else
                        delete message.kickoffs;
                    continue;
                }
            case 13: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.int32())
                        message.team = value;
                    else
                        delete message.team;
                    continue;
                }
            case 14: {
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
     * Gets the type url for Car
     * @function getTypeUrl
     * @memberof Car
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Car.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Car";
    };

    return Car;
})();

export const Ball = $root.Ball = (() => {

    /**
     * Properties of a Ball.
     * @typedef {Object} Ball.$Properties
     * @property {Vector.$Properties|null} [pos] Ball pos
     * @property {Rotation.$Properties|null} [rot] Ball rot
     * @property {Vector.$Properties|null} [vel] Ball vel
     * @property {Vector.$Properties|null} [spin] Ball spin
     * @property {number|null} [kickoffs] Ball kickoffs
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Ball.
     * @exports IBall
     * @interface IBall
     * @augments Ball.$Properties
     * @deprecated Use Ball.$Properties instead.
     */

    /**
     * Shape of a Ball.
     * @typedef {Ball.$Properties} Ball.$Shape
     */

    /**
     * Constructs a new Ball.
     * @exports Ball
     * @classdesc Represents a Ball.
     * @constructor
     * @param {Ball.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Ball = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Ball pos.
     * @member {Vector.$Properties|null|undefined} pos
     * @memberof Ball
     * @instance
     */
    Ball.prototype.pos = null;

    /**
     * Ball rot.
     * @member {Rotation.$Properties|null|undefined} rot
     * @memberof Ball
     * @instance
     */
    Ball.prototype.rot = null;

    /**
     * Ball vel.
     * @member {Vector.$Properties|null|undefined} vel
     * @memberof Ball
     * @instance
     */
    Ball.prototype.vel = null;

    /**
     * Ball spin.
     * @member {Vector.$Properties|null|undefined} spin
     * @memberof Ball
     * @instance
     */
    Ball.prototype.spin = null;

    /**
     * Ball kickoffs.
     * @member {number} kickoffs
     * @memberof Ball
     * @instance
     */
    Ball.prototype.kickoffs = 0;

    /**
     * Encodes the specified Ball message. Does not implicitly {@link Ball.verify|verify} messages.
     * @function encode
     * @memberof Ball
     * @static
     * @param {Ball.$Properties} message Ball message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Ball.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.pos != null && $Object.hasOwnProperty.call(message, "pos"))
            $root.Vector.encode(message.pos, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
        if (message.rot != null && $Object.hasOwnProperty.call(message, "rot"))
            $root.Rotation.encode(message.rot, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
        if (message.vel != null && $Object.hasOwnProperty.call(message, "vel"))
            $root.Vector.encode(message.vel, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
        if (message.spin != null && $Object.hasOwnProperty.call(message, "spin"))
            $root.Vector.encode(message.spin, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
        if (message.kickoffs != null && $Object.hasOwnProperty.call(message, "kickoffs") && message.kickoffs !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.kickoffs);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Ball message from the specified reader or buffer.
     * @function decode
     * @memberof Ball
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Ball & Ball.$Shape} Ball
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Ball.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Ball();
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
                    message.rot = $root.Rotation.decode(reader, reader.size(), $undefined, _depth + 1, message.rot);
                    continue;
                }
            case 3: {
                    if (wireType !== 2)
                        break;
                    message.vel = $root.Vector.decode(reader, reader.size(), $undefined, _depth + 1, message.vel);
                    continue;
                }
            case 4: {
                    if (wireType !== 2)
                        break;
                    message.spin = $root.Vector.decode(reader, reader.size(), $undefined, _depth + 1, message.spin);
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.kickoffs = value;
                    else
                        delete message.kickoffs;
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
     * Gets the type url for Ball
     * @function getTypeUrl
     * @memberof Ball
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Ball.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Ball";
    };

    return Ball;
})();

export const Rocket = $root.Rocket = (() => {

    /**
     * Properties of a Rocket.
     * @typedef {Object} Rocket.$Properties
     * @property {Vector.$Properties|null} [pos] Rocket pos
     * @property {Vector.$Properties|null} [vel] Rocket vel
     * @property {Team|null} [team] Rocket team
     * @property {boolean|null} [spent] Rocket spent
     * @property {number|null} [ticksLeft] Rocket ticksLeft
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Rocket.
     * @exports IRocket
     * @interface IRocket
     * @augments Rocket.$Properties
     * @deprecated Use Rocket.$Properties instead.
     */

    /**
     * Shape of a Rocket.
     * @typedef {Rocket.$Properties} Rocket.$Shape
     */

    /**
     * Constructs a new Rocket.
     * @exports Rocket
     * @classdesc Represents a Rocket.
     * @constructor
     * @param {Rocket.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Rocket = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Rocket pos.
     * @member {Vector.$Properties|null|undefined} pos
     * @memberof Rocket
     * @instance
     */
    Rocket.prototype.pos = null;

    /**
     * Rocket vel.
     * @member {Vector.$Properties|null|undefined} vel
     * @memberof Rocket
     * @instance
     */
    Rocket.prototype.vel = null;

    /**
     * Rocket team.
     * @member {Team} team
     * @memberof Rocket
     * @instance
     */
    Rocket.prototype.team = 0;

    /**
     * Rocket spent.
     * @member {boolean} spent
     * @memberof Rocket
     * @instance
     */
    Rocket.prototype.spent = false;

    /**
     * Rocket ticksLeft.
     * @member {number} ticksLeft
     * @memberof Rocket
     * @instance
     */
    Rocket.prototype.ticksLeft = 0;

    /**
     * Encodes the specified Rocket message. Does not implicitly {@link Rocket.verify|verify} messages.
     * @function encode
     * @memberof Rocket
     * @static
     * @param {Rocket.$Properties} message Rocket message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Rocket.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.pos != null && $Object.hasOwnProperty.call(message, "pos"))
            $root.Vector.encode(message.pos, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
        if (message.vel != null && $Object.hasOwnProperty.call(message, "vel"))
            $root.Vector.encode(message.vel, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
        if (message.team != null && $Object.hasOwnProperty.call(message, "team") && message.team !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).int32(message.team);
        if (message.spent != null && $Object.hasOwnProperty.call(message, "spent") && message.spent !== false)
            writer.uint32(/* id 4, wireType 0 =*/32).bool(message.spent);
        if (message.ticksLeft != null && $Object.hasOwnProperty.call(message, "ticksLeft") && message.ticksLeft !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.ticksLeft);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Rocket message from the specified reader or buffer.
     * @function decode
     * @memberof Rocket
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Rocket & Rocket.$Shape} Rocket
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Rocket.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Rocket();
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
                    message.vel = $root.Vector.decode(reader, reader.size(), $undefined, _depth + 1, message.vel);
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.int32())
                        message.team = value;
                    else
                        delete message.team;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.spent = value;
                    else
                        delete message.spent;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.ticksLeft = value;
                    else
                        delete message.ticksLeft;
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
     * Gets the type url for Rocket
     * @function getTypeUrl
     * @memberof Rocket
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Rocket.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Rocket";
    };

    return Rocket;
})();

export const Controls = $root.Controls = (() => {

    /**
     * Properties of a Controls.
     * @typedef {Object} Controls.$Properties
     * @property {number|null} [throttle] Controls throttle
     * @property {number|null} [steer] Controls steer
     * @property {boolean|null} [boost] Controls boost
     * @property {boolean|null} [jump] Controls jump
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
     * Controls throttle.
     * @member {number} throttle
     * @memberof Controls
     * @instance
     */
    Controls.prototype.throttle = 0;

    /**
     * Controls steer.
     * @member {number} steer
     * @memberof Controls
     * @instance
     */
    Controls.prototype.steer = 0;

    /**
     * Controls boost.
     * @member {boolean} boost
     * @memberof Controls
     * @instance
     */
    Controls.prototype.boost = false;

    /**
     * Controls jump.
     * @member {boolean} jump
     * @memberof Controls
     * @instance
     */
    Controls.prototype.jump = false;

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
        if (message.throttle != null && $Object.hasOwnProperty.call(message, "throttle") && message.throttle !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).sint32(message.throttle);
        if (message.steer != null && $Object.hasOwnProperty.call(message, "steer") && message.steer !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).sint32(message.steer);
        if (message.boost != null && $Object.hasOwnProperty.call(message, "boost") && message.boost !== false)
            writer.uint32(/* id 3, wireType 0 =*/24).bool(message.boost);
        if (message.jump != null && $Object.hasOwnProperty.call(message, "jump") && message.jump !== false)
            writer.uint32(/* id 4, wireType 0 =*/32).bool(message.jump);
        if (message.fire != null && $Object.hasOwnProperty.call(message, "fire") && message.fire !== false)
            writer.uint32(/* id 5, wireType 0 =*/40).bool(message.fire);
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
                        message.throttle = value;
                    else
                        delete message.throttle;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.sint32())
                        message.steer = value;
                    else
                        delete message.steer;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.boost = value;
                    else
                        delete message.boost;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.bool())
                        message.jump = value;
                    else
                        delete message.jump;
                    continue;
                }
            case 5: {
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

/**
 * Phase enum.
 * @name Phase
 * @enum {number}
 * @property {number} KICKOFF=0 KICKOFF value
 * @property {number} PLAY=1 PLAY value
 * @property {number} GOAL=2 GOAL value
 * @property {number} OVER=3 OVER value
 */
export const Phase = $root.Phase = (() => {
    const valuesById = $Object.create(null), values = $Object.create(valuesById);
    values[valuesById[0] = "KICKOFF"] = 0;
    values[valuesById[1] = "PLAY"] = 1;
    values[valuesById[2] = "GOAL"] = 2;
    values[valuesById[3] = "OVER"] = 3;
    return values;
})();

export const Scoreboard = $root.Scoreboard = (() => {

    /**
     * Properties of a Scoreboard.
     * @typedef {Object} Scoreboard.$Properties
     * @property {Phase|null} [phase] Scoreboard phase
     * @property {number|null} [blue] Scoreboard blue
     * @property {number|null} [orange] Scoreboard orange
     * @property {number|null} [secondsLeft] Scoreboard secondsLeft
     * @property {number|null} [countdown] Scoreboard countdown
     * @property {Team|null} [scorer] Scoreboard scorer
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */

    /**
     * Properties of a Scoreboard.
     * @exports IScoreboard
     * @interface IScoreboard
     * @augments Scoreboard.$Properties
     * @deprecated Use Scoreboard.$Properties instead.
     */

    /**
     * Shape of a Scoreboard.
     * @typedef {Scoreboard.$Properties} Scoreboard.$Shape
     */

    /**
     * Constructs a new Scoreboard.
     * @exports Scoreboard
     * @classdesc Represents a Scoreboard.
     * @constructor
     * @param {Scoreboard.$Properties=} [properties] Properties to set
     * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
     */
    const Scoreboard = function (properties) {
        if (properties)
            for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    };

    /**
     * Scoreboard phase.
     * @member {Phase} phase
     * @memberof Scoreboard
     * @instance
     */
    Scoreboard.prototype.phase = 0;

    /**
     * Scoreboard blue.
     * @member {number} blue
     * @memberof Scoreboard
     * @instance
     */
    Scoreboard.prototype.blue = 0;

    /**
     * Scoreboard orange.
     * @member {number} orange
     * @memberof Scoreboard
     * @instance
     */
    Scoreboard.prototype.orange = 0;

    /**
     * Scoreboard secondsLeft.
     * @member {number} secondsLeft
     * @memberof Scoreboard
     * @instance
     */
    Scoreboard.prototype.secondsLeft = 0;

    /**
     * Scoreboard countdown.
     * @member {number} countdown
     * @memberof Scoreboard
     * @instance
     */
    Scoreboard.prototype.countdown = 0;

    /**
     * Scoreboard scorer.
     * @member {Team} scorer
     * @memberof Scoreboard
     * @instance
     */
    Scoreboard.prototype.scorer = 0;

    /**
     * Encodes the specified Scoreboard message. Does not implicitly {@link Scoreboard.verify|verify} messages.
     * @function encode
     * @memberof Scoreboard
     * @static
     * @param {Scoreboard.$Properties} message Scoreboard message or plain object to encode
     * @param {$protobuf.Writer} [writer] Writer to encode to
     * @returns {$protobuf.Writer} Writer
     */
    Scoreboard.encode = function (message, writer, _depth) {
        if (!writer)
            writer = $Writer.create();
        if (_depth === $undefined)
            _depth = 0;
        if (_depth > $util.recursionLimit)
            throw $Error("max depth exceeded");
        if (message.phase != null && $Object.hasOwnProperty.call(message, "phase") && message.phase !== 0)
            writer.uint32(/* id 1, wireType 0 =*/8).int32(message.phase);
        if (message.blue != null && $Object.hasOwnProperty.call(message, "blue") && message.blue !== 0)
            writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.blue);
        if (message.orange != null && $Object.hasOwnProperty.call(message, "orange") && message.orange !== 0)
            writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.orange);
        if (message.secondsLeft != null && $Object.hasOwnProperty.call(message, "secondsLeft") && message.secondsLeft !== 0)
            writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.secondsLeft);
        if (message.countdown != null && $Object.hasOwnProperty.call(message, "countdown") && message.countdown !== 0)
            writer.uint32(/* id 5, wireType 0 =*/40).uint32(message.countdown);
        if (message.scorer != null && $Object.hasOwnProperty.call(message, "scorer") && message.scorer !== 0)
            writer.uint32(/* id 6, wireType 0 =*/48).int32(message.scorer);
        if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
            for (let i = 0; i < message.$unknowns.length; ++i)
                writer.raw(message.$unknowns[i]);
        return writer;
    };

    /**
     * Decodes a Scoreboard message from the specified reader or buffer.
     * @function decode
     * @memberof Scoreboard
     * @static
     * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
     * @param {number} [length] Message length if known beforehand
     * @returns {Scoreboard & Scoreboard.$Shape} Scoreboard
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    Scoreboard.decode = function (reader, length, _end, _depth, _target) {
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
        message = _target || new $root.Scoreboard();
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
                    if (value = reader.int32())
                        message.phase = value;
                    else
                        delete message.phase;
                    continue;
                }
            case 2: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.blue = value;
                    else
                        delete message.blue;
                    continue;
                }
            case 3: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.orange = value;
                    else
                        delete message.orange;
                    continue;
                }
            case 4: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.secondsLeft = value;
                    else
                        delete message.secondsLeft;
                    continue;
                }
            case 5: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.uint32())
                        message.countdown = value;
                    else
                        delete message.countdown;
                    continue;
                }
            case 6: {
                    if (wireType !== 0)
                        break;
                    if (value = reader.int32())
                        message.scorer = value;
                    else
                        delete message.scorer;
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
     * Gets the type url for Scoreboard
     * @function getTypeUrl
     * @memberof Scoreboard
     * @static
     * @param {string} [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns {string} The type url
     */
    Scoreboard.getTypeUrl = function(prefix) {
        if (prefix === $undefined)
            prefix = "type.googleapis.com";
        return prefix + "/Scoreboard";
    };

    return Scoreboard;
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
