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

    /** Player angle. */
    angle: number;

    /** Player hue. */
    hue: number;

    /** Player score. */
    score: number;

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

        /** Player angle */
        angle?: (number|null);

        /** Player hue */
        hue?: (number|null);

        /** Player score */
        score?: (number|null);

        /** Player name */
        name?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Player. */
    type $Shape = Player.$Properties;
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

    /** Pellet hue. */
    hue: number;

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

        /** Pellet hue */
        hue?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Pellet. */
    type $Shape = Pellet.$Properties;
}

/**
 * Properties of a Stick.
 * @deprecated Use Stick.$Properties instead.
 */
export interface IStick extends Stick.$Properties {
}

/** Represents a Stick. */
export class Stick {

    /**
     * Constructs a new Stick.
     * @param [properties] Properties to set
     */
    constructor(properties?: Stick.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Stick right. */
    right: number;

    /** Stick down. */
    down: number;

    /**
     * Encodes the specified Stick message. Does not implicitly {@link Stick.verify|verify} messages.
     * @param message Stick message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Stick.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Stick message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Stick & Stick.$Shape} Stick
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Stick & Stick.$Shape;

    /**
     * Gets the type url for Stick
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Stick {

    /** Properties of a Stick. */
    interface $Properties {

        /** Stick right */
        right?: (number|null);

        /** Stick down */
        down?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Stick. */
    type $Shape = Stick.$Properties;
}

/**
 * Properties of a ChatLine.
 * @deprecated Use ChatLine.$Properties instead.
 */
export interface IChatLine extends ChatLine.$Properties {
}

/** Represents a ChatLine. */
export class ChatLine {

    /**
     * Constructs a new ChatLine.
     * @param [properties] Properties to set
     */
    constructor(properties?: ChatLine.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** ChatLine index. */
    index: number;

    /** ChatLine text. */
    text: string;

    /**
     * Encodes the specified ChatLine message. Does not implicitly {@link ChatLine.verify|verify} messages.
     * @param message ChatLine message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: ChatLine.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a ChatLine message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {ChatLine & ChatLine.$Shape} ChatLine
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): ChatLine & ChatLine.$Shape;

    /**
     * Gets the type url for ChatLine
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace ChatLine {

    /** Properties of a ChatLine. */
    interface $Properties {

        /** ChatLine index */
        index?: (number|null);

        /** ChatLine text */
        text?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a ChatLine. */
    type $Shape = ChatLine.$Properties;
}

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
 * Properties of a Quaternion.
 * @deprecated Use Quaternion.$Properties instead.
 */
export interface IQuaternion extends Quaternion.$Properties {
}

/** Represents a Quaternion. */
export class Quaternion {

    /**
     * Constructs a new Quaternion.
     * @param [properties] Properties to set
     */
    constructor(properties?: Quaternion.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Quaternion x. */
    x: number;

    /** Quaternion y. */
    y: number;

    /** Quaternion z. */
    z: number;

    /** Quaternion w. */
    w: number;

    /**
     * Encodes the specified Quaternion message. Does not implicitly {@link Quaternion.verify|verify} messages.
     * @param message Quaternion message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Quaternion.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Quaternion message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Quaternion & Quaternion.$Shape} Quaternion
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Quaternion & Quaternion.$Shape;

    /**
     * Gets the type url for Quaternion
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Quaternion {

    /** Properties of a Quaternion. */
    interface $Properties {

        /** Quaternion x */
        x?: (number|null);

        /** Quaternion y */
        y?: (number|null);

        /** Quaternion z */
        z?: (number|null);

        /** Quaternion w */
        w?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Quaternion. */
    type $Shape = Quaternion.$Properties;
}

/**
 * Properties of a Body.
 * @deprecated Use Body.$Properties instead.
 */
export interface IBody extends Body.$Properties {
}

/** Represents a Body. */
export class Body {

    /**
     * Constructs a new Body.
     * @param [properties] Properties to set
     */
    constructor(properties?: Body.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Body pos. */
    pos?: (Vector.$Properties|null);

    /** Body rot. */
    rot?: (Quaternion.$Properties|null);

    /**
     * Encodes the specified Body message. Does not implicitly {@link Body.verify|verify} messages.
     * @param message Body message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Body.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Body message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Body & Body.$Shape} Body
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Body & Body.$Shape;

    /**
     * Gets the type url for Body
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Body {

    /** Properties of a Body. */
    interface $Properties {

        /** Body pos */
        pos?: (Vector.$Properties|null);

        /** Body rot */
        rot?: (Quaternion.$Properties|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Body. */
    type $Shape = Body.$Properties;
}
