import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/**
 * Properties of a Player.
 * @deprecated Use Player.$Properties instead.
 */
export interface IPlayer extends Player.$Properties {
}

/** Represents a Player. */
export class Player {

    /**
     * Constructs a new Player.
     * @param [properties] Properties to set
     */
    constructor(properties?: Player.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Player x. */
    x: number;

    /** Player y. */
    y: number;

    /** Player aim. */
    aim: number;

    /** Player mass. */
    mass: number;

    /** Player reloadTicks. */
    reloadTicks: number;

    /** Player boostTicks. */
    boostTicks: number;

    /** Player shielded. */
    shielded: boolean;

    /** Player color. */
    color: number;

    /** Player name. */
    name: string;

    /**
     * Encodes the specified Player message. Does not implicitly {@link Player.verify|verify} messages.
     * @param message Player message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Player.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Player message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Player & Player.$Shape} Player
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Player & Player.$Shape;

    /**
     * Gets the type url for Player
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Player {

    /** Properties of a Player. */
    interface $Properties {

        /** Player x */
        x?: (number|null);

        /** Player y */
        y?: (number|null);

        /** Player aim */
        aim?: (number|null);

        /** Player mass */
        mass?: (number|null);

        /** Player reloadTicks */
        reloadTicks?: (number|null);

        /** Player boostTicks */
        boostTicks?: (number|null);

        /** Player shielded */
        shielded?: (boolean|null);

        /** Player color */
        color?: (number|null);

        /** Player name */
        name?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Player. */
    type $Shape = Player.$Properties;
}

/** Gift enum. */
export enum Gift {

    /** FOOD value */
    FOOD = 0,

    /** AMMO value */
    AMMO = 1,

    /** BOOST value */
    BOOST = 2
}

/**
 * Properties of a Pellet.
 * @deprecated Use Pellet.$Properties instead.
 */
export interface IPellet extends Pellet.$Properties {
}

/** Represents a Pellet. */
export class Pellet {

    /**
     * Constructs a new Pellet.
     * @param [properties] Properties to set
     */
    constructor(properties?: Pellet.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Pellet x. */
    x: number;

    /** Pellet y. */
    y: number;

    /** Pellet color. */
    color: number;

    /** Pellet gift. */
    gift: Gift;

    /**
     * Encodes the specified Pellet message. Does not implicitly {@link Pellet.verify|verify} messages.
     * @param message Pellet message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Pellet.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Pellet message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Pellet & Pellet.$Shape} Pellet
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Pellet & Pellet.$Shape;

    /**
     * Gets the type url for Pellet
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Pellet {

    /** Properties of a Pellet. */
    interface $Properties {

        /** Pellet x */
        x?: (number|null);

        /** Pellet y */
        y?: (number|null);

        /** Pellet color */
        color?: (number|null);

        /** Pellet gift */
        gift?: (Gift|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Pellet. */
    type $Shape = Pellet.$Properties;
}

/**
 * Properties of a Shot.
 * @deprecated Use Shot.$Properties instead.
 */
export interface IShot extends Shot.$Properties {
}

/** Represents a Shot. */
export class Shot {

    /**
     * Constructs a new Shot.
     * @param [properties] Properties to set
     */
    constructor(properties?: Shot.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Shot x. */
    x: number;

    /** Shot y. */
    y: number;

    /** Shot aim. */
    aim: number;

    /** Shot color. */
    color: number;

    /**
     * Encodes the specified Shot message. Does not implicitly {@link Shot.verify|verify} messages.
     * @param message Shot message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Shot.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Shot message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Shot & Shot.$Shape} Shot
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Shot & Shot.$Shape;

    /**
     * Gets the type url for Shot
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Shot {

    /** Properties of a Shot. */
    interface $Properties {

        /** Shot x */
        x?: (number|null);

        /** Shot y */
        y?: (number|null);

        /** Shot aim */
        aim?: (number|null);

        /** Shot color */
        color?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Shot. */
    type $Shape = Shot.$Properties;
}

/**
 * Properties of a Controls.
 * @deprecated Use Controls.$Properties instead.
 */
export interface IControls extends Controls.$Properties {
}

/** Represents a Controls. */
export class Controls {

    /**
     * Constructs a new Controls.
     * @param [properties] Properties to set
     */
    constructor(properties?: Controls.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Controls x. */
    x: number;

    /** Controls y. */
    y: number;

    /** Controls shoot. */
    shoot: boolean;

    /** Controls boost. */
    boost: boolean;

    /**
     * Encodes the specified Controls message. Does not implicitly {@link Controls.verify|verify} messages.
     * @param message Controls message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Controls.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Controls message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Controls & Controls.$Shape} Controls
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Controls & Controls.$Shape;

    /**
     * Gets the type url for Controls
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Controls {

    /** Properties of a Controls. */
    interface $Properties {

        /** Controls x */
        x?: (number|null);

        /** Controls y */
        y?: (number|null);

        /** Controls shoot */
        shoot?: (boolean|null);

        /** Controls boost */
        boost?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Controls. */
    type $Shape = Controls.$Properties;
}

/**
 * Properties of a Leader.
 * @deprecated Use Leader.$Properties instead.
 */
export interface ILeader extends Leader.$Properties {
}

/** Represents a Leader. */
export class Leader {

    /**
     * Constructs a new Leader.
     * @param [properties] Properties to set
     */
    constructor(properties?: Leader.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Leader id. */
    id: number;

    /** Leader name. */
    name: string;

    /** Leader mass. */
    mass: number;

    /**
     * Encodes the specified Leader message. Does not implicitly {@link Leader.verify|verify} messages.
     * @param message Leader message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Leader.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Leader message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Leader & Leader.$Shape} Leader
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Leader & Leader.$Shape;

    /**
     * Gets the type url for Leader
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Leader {

    /** Properties of a Leader. */
    interface $Properties {

        /** Leader id */
        id?: (number|null);

        /** Leader name */
        name?: (string|null);

        /** Leader mass */
        mass?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Leader. */
    type $Shape = Leader.$Properties;
}

/**
 * Properties of a Round.
 * @deprecated Use Round.$Properties instead.
 */
export interface IRound extends Round.$Properties {
}

/** Represents a Round. */
export class Round {

    /**
     * Constructs a new Round.
     * @param [properties] Properties to set
     */
    constructor(properties?: Round.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Round secondsLeft. */
    secondsLeft: number;

    /** Round leaders. */
    leaders: Leader.$Properties[];

    /** Round winner. */
    winner: string;

    /**
     * Encodes the specified Round message. Does not implicitly {@link Round.verify|verify} messages.
     * @param message Round message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Round.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Round message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Round & Round.$Shape} Round
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Round & Round.$Shape;

    /**
     * Gets the type url for Round
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Round {

    /** Properties of a Round. */
    interface $Properties {

        /** Round secondsLeft */
        secondsLeft?: (number|null);

        /** Round leaders */
        leaders?: (Leader.$Properties[]|null);

        /** Round winner */
        winner?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Round. */
    type $Shape = Round.$Properties;
}

/**
 * Properties of a Personal.
 * @deprecated Use Personal.$Properties instead.
 */
export interface IPersonal extends Personal.$Properties {
}

/** Represents a Personal. */
export class Personal {

    /**
     * Constructs a new Personal.
     * @param [properties] Properties to set
     */
    constructor(properties?: Personal.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Personal ammo. */
    ammo: number;

    /** Personal boosts. */
    boosts: number;

    /** Personal rank. */
    rank: number;

    /** Personal watching. */
    watching: number;

    /** Personal killer. */
    killer: string;

    /**
     * Encodes the specified Personal message. Does not implicitly {@link Personal.verify|verify} messages.
     * @param message Personal message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Personal.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Personal message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Personal & Personal.$Shape} Personal
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Personal & Personal.$Shape;

    /**
     * Gets the type url for Personal
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Personal {

    /** Properties of a Personal. */
    interface $Properties {

        /** Personal ammo */
        ammo?: (number|null);

        /** Personal boosts */
        boosts?: (number|null);

        /** Personal rank */
        rank?: (number|null);

        /** Personal watching */
        watching?: (number|null);

        /** Personal killer */
        killer?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Personal. */
    type $Shape = Personal.$Properties;
}

/**
 * Properties of a Play.
 * @deprecated Use Play.$Properties instead.
 */
export interface IPlay extends Play.$Properties {
}

/** Represents a Play. */
export class Play {

    /**
     * Constructs a new Play.
     * @param [properties] Properties to set
     */
    constructor(properties?: Play.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Play name. */
    name: string;

    /**
     * Encodes the specified Play message. Does not implicitly {@link Play.verify|verify} messages.
     * @param message Play message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Play.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Play message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Play & Play.$Shape} Play
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Play & Play.$Shape;

    /**
     * Gets the type url for Play
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Play {

    /** Properties of a Play. */
    interface $Properties {

        /** Play name */
        name?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Play. */
    type $Shape = Play.$Properties;
}

/**
 * Properties of an Empty.
 * @deprecated Use Empty.$Properties instead.
 */
export interface IEmpty extends Empty.$Properties {
}

/** Represents an Empty. */
export class Empty {

    /**
     * Constructs a new Empty.
     * @param [properties] Properties to set
     */
    constructor(properties?: Empty.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /**
     * Encodes the specified Empty message. Does not implicitly {@link Empty.verify|verify} messages.
     * @param message Empty message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Empty.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes an Empty message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Empty & Empty.$Shape} Empty
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Empty & Empty.$Shape;

    /**
     * Gets the type url for Empty
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Empty {

    /** Properties of an Empty. */
    interface $Properties {

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of an Empty. */
    type $Shape = Empty.$Properties;
}
