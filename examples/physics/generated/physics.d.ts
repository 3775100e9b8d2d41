import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/**
 * Properties of a Vector.
 * @deprecated Use Vector.$Properties instead.
 */
export interface IVector extends Vector.$Properties {
}

/** Represents a Vector. */
export class Vector {

    /**
     * Constructs a new Vector.
     * @param [properties] Properties to set
     */
    constructor(properties?: Vector.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Vector x. */
    x: number;

    /** Vector y. */
    y: number;

    /** Vector z. */
    z: number;

    /**
     * Encodes the specified Vector message. Does not implicitly {@link Vector.verify|verify} messages.
     * @param message Vector message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Vector.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Vector message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Vector & Vector.$Shape} Vector
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Vector & Vector.$Shape;

    /**
     * Gets the type url for Vector
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Vector {

    /** Properties of a Vector. */
    interface $Properties {

        /** Vector x */
        x?: (number|null);

        /** Vector y */
        y?: (number|null);

        /** Vector z */
        z?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Vector. */
    type $Shape = Vector.$Properties;
}

/**
 * Properties of a Rotation.
 * @deprecated Use Rotation.$Properties instead.
 */
export interface IRotation extends Rotation.$Properties {
}

/** Represents a Rotation. */
export class Rotation {

    /**
     * Constructs a new Rotation.
     * @param [properties] Properties to set
     */
    constructor(properties?: Rotation.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Rotation x. */
    x: number;

    /** Rotation y. */
    y: number;

    /** Rotation z. */
    z: number;

    /** Rotation w. */
    w: number;

    /**
     * Encodes the specified Rotation message. Does not implicitly {@link Rotation.verify|verify} messages.
     * @param message Rotation message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Rotation.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Rotation message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Rotation & Rotation.$Shape} Rotation
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Rotation & Rotation.$Shape;

    /**
     * Gets the type url for Rotation
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Rotation {

    /** Properties of a Rotation. */
    interface $Properties {

        /** Rotation x */
        x?: (number|null);

        /** Rotation y */
        y?: (number|null);

        /** Rotation z */
        z?: (number|null);

        /** Rotation w */
        w?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Rotation. */
    type $Shape = Rotation.$Properties;
}

/** Team enum. */
export enum Team {

    /** BLUE value */
    BLUE = 0,

    /** ORANGE value */
    ORANGE = 1
}

/**
 * Properties of a Car.
 * @deprecated Use Car.$Properties instead.
 */
export interface ICar extends Car.$Properties {
}

/** Represents a Car. */
export class Car {

    /**
     * Constructs a new Car.
     * @param [properties] Properties to set
     */
    constructor(properties?: Car.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Car pos. */
    pos?: (Vector.$Properties|null);

    /** Car rot. */
    rot?: (Rotation.$Properties|null);

    /** Car vel. */
    vel?: (Vector.$Properties|null);

    /** Car spin. */
    spin?: (Vector.$Properties|null);

    /** Car throttle. */
    throttle: number;

    /** Car steer. */
    steer: number;

    /** Car boost. */
    boost: boolean;

    /** Car jump. */
    jump: boolean;

    /** Car fuel. */
    fuel: number;

    /** Car reloadTicks. */
    reloadTicks: number;

    /** Car waitTicks. */
    waitTicks: number;

    /** Car kickoffs. */
    kickoffs: number;

    /** Car team. */
    team: Team;

    /** Car name. */
    name: string;

    /**
     * Encodes the specified Car message. Does not implicitly {@link Car.verify|verify} messages.
     * @param message Car message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Car.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Car message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Car & Car.$Shape} Car
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Car & Car.$Shape;

    /**
     * Gets the type url for Car
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Car {

    /** Properties of a Car. */
    interface $Properties {

        /** Car pos */
        pos?: (Vector.$Properties|null);

        /** Car rot */
        rot?: (Rotation.$Properties|null);

        /** Car vel */
        vel?: (Vector.$Properties|null);

        /** Car spin */
        spin?: (Vector.$Properties|null);

        /** Car throttle */
        throttle?: (number|null);

        /** Car steer */
        steer?: (number|null);

        /** Car boost */
        boost?: (boolean|null);

        /** Car jump */
        jump?: (boolean|null);

        /** Car fuel */
        fuel?: (number|null);

        /** Car reloadTicks */
        reloadTicks?: (number|null);

        /** Car waitTicks */
        waitTicks?: (number|null);

        /** Car kickoffs */
        kickoffs?: (number|null);

        /** Car team */
        team?: (Team|null);

        /** Car name */
        name?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Car. */
    type $Shape = Car.$Properties;
}

/**
 * Properties of a Ball.
 * @deprecated Use Ball.$Properties instead.
 */
export interface IBall extends Ball.$Properties {
}

/** Represents a Ball. */
export class Ball {

    /**
     * Constructs a new Ball.
     * @param [properties] Properties to set
     */
    constructor(properties?: Ball.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Ball pos. */
    pos?: (Vector.$Properties|null);

    /** Ball rot. */
    rot?: (Rotation.$Properties|null);

    /** Ball vel. */
    vel?: (Vector.$Properties|null);

    /** Ball spin. */
    spin?: (Vector.$Properties|null);

    /** Ball kickoffs. */
    kickoffs: number;

    /**
     * Encodes the specified Ball message. Does not implicitly {@link Ball.verify|verify} messages.
     * @param message Ball message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Ball.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Ball message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Ball & Ball.$Shape} Ball
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Ball & Ball.$Shape;

    /**
     * Gets the type url for Ball
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Ball {

    /** Properties of a Ball. */
    interface $Properties {

        /** Ball pos */
        pos?: (Vector.$Properties|null);

        /** Ball rot */
        rot?: (Rotation.$Properties|null);

        /** Ball vel */
        vel?: (Vector.$Properties|null);

        /** Ball spin */
        spin?: (Vector.$Properties|null);

        /** Ball kickoffs */
        kickoffs?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Ball. */
    type $Shape = Ball.$Properties;
}

/**
 * Properties of a Rocket.
 * @deprecated Use Rocket.$Properties instead.
 */
export interface IRocket extends Rocket.$Properties {
}

/** Represents a Rocket. */
export class Rocket {

    /**
     * Constructs a new Rocket.
     * @param [properties] Properties to set
     */
    constructor(properties?: Rocket.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Rocket pos. */
    pos?: (Vector.$Properties|null);

    /** Rocket vel. */
    vel?: (Vector.$Properties|null);

    /** Rocket team. */
    team: Team;

    /** Rocket spent. */
    spent: boolean;

    /** Rocket ticksLeft. */
    ticksLeft: number;

    /**
     * Encodes the specified Rocket message. Does not implicitly {@link Rocket.verify|verify} messages.
     * @param message Rocket message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Rocket.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Rocket message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Rocket & Rocket.$Shape} Rocket
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Rocket & Rocket.$Shape;

    /**
     * Gets the type url for Rocket
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Rocket {

    /** Properties of a Rocket. */
    interface $Properties {

        /** Rocket pos */
        pos?: (Vector.$Properties|null);

        /** Rocket vel */
        vel?: (Vector.$Properties|null);

        /** Rocket team */
        team?: (Team|null);

        /** Rocket spent */
        spent?: (boolean|null);

        /** Rocket ticksLeft */
        ticksLeft?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Rocket. */
    type $Shape = Rocket.$Properties;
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

    /** Controls throttle. */
    throttle: number;

    /** Controls steer. */
    steer: number;

    /** Controls boost. */
    boost: boolean;

    /** Controls jump. */
    jump: boolean;

    /** Controls fire. */
    fire: boolean;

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

        /** Controls throttle */
        throttle?: (number|null);

        /** Controls steer */
        steer?: (number|null);

        /** Controls boost */
        boost?: (boolean|null);

        /** Controls jump */
        jump?: (boolean|null);

        /** Controls fire */
        fire?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Controls. */
    type $Shape = Controls.$Properties;
}

/** Phase enum. */
export enum Phase {

    /** KICKOFF value */
    KICKOFF = 0,

    /** PLAY value */
    PLAY = 1,

    /** GOAL value */
    GOAL = 2,

    /** OVER value */
    OVER = 3
}

/**
 * Properties of a Scoreboard.
 * @deprecated Use Scoreboard.$Properties instead.
 */
export interface IScoreboard extends Scoreboard.$Properties {
}

/** Represents a Scoreboard. */
export class Scoreboard {

    /**
     * Constructs a new Scoreboard.
     * @param [properties] Properties to set
     */
    constructor(properties?: Scoreboard.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Scoreboard phase. */
    phase: Phase;

    /** Scoreboard blue. */
    blue: number;

    /** Scoreboard orange. */
    orange: number;

    /** Scoreboard secondsLeft. */
    secondsLeft: number;

    /** Scoreboard countdown. */
    countdown: number;

    /** Scoreboard scorer. */
    scorer: Team;

    /**
     * Encodes the specified Scoreboard message. Does not implicitly {@link Scoreboard.verify|verify} messages.
     * @param message Scoreboard message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Scoreboard.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Scoreboard message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Scoreboard & Scoreboard.$Shape} Scoreboard
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Scoreboard & Scoreboard.$Shape;

    /**
     * Gets the type url for Scoreboard
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Scoreboard {

    /** Properties of a Scoreboard. */
    interface $Properties {

        /** Scoreboard phase */
        phase?: (Phase|null);

        /** Scoreboard blue */
        blue?: (number|null);

        /** Scoreboard orange */
        orange?: (number|null);

        /** Scoreboard secondsLeft */
        secondsLeft?: (number|null);

        /** Scoreboard countdown */
        countdown?: (number|null);

        /** Scoreboard scorer */
        scorer?: (Team|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Scoreboard. */
    type $Shape = Scoreboard.$Properties;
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
