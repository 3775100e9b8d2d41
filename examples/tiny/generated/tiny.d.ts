import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/**
 * Properties of a Dot.
 * @deprecated Use Dot.$Properties instead.
 */
export interface IDot extends Dot.$Properties {
}

/** Represents a Dot. */
export class Dot {

    /**
     * Constructs a new Dot.
     * @param [properties] Properties to set
     */
    constructor(properties?: Dot.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Dot x. */
    x: number;

    /** Dot y. */
    y: number;

    /** Dot score. */
    score: number;

    /** Dot life. */
    life: number;

    /** Dot bot. */
    bot: boolean;

    /**
     * Encodes the specified Dot message. Does not implicitly {@link Dot.verify|verify} messages.
     * @param message Dot message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Dot.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Dot message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Dot & Dot.$Shape} Dot
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Dot & Dot.$Shape;

    /**
     * Gets the type url for Dot
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Dot {

    /** Properties of a Dot. */
    interface $Properties {

        /** Dot x */
        x?: (number|null);

        /** Dot y */
        y?: (number|null);

        /** Dot score */
        score?: (number|null);

        /** Dot life */
        life?: (number|null);

        /** Dot bot */
        bot?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Dot. */
    type $Shape = Dot.$Properties;
}

/**
 * Properties of a Pointer.
 * @deprecated Use Pointer.$Properties instead.
 */
export interface IPointer extends Pointer.$Properties {
}

/** Represents a Pointer. */
export class Pointer {

    /**
     * Constructs a new Pointer.
     * @param [properties] Properties to set
     */
    constructor(properties?: Pointer.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Pointer x. */
    x: number;

    /** Pointer y. */
    y: number;

    /** Pointer zap. */
    zap: boolean;

    /**
     * Encodes the specified Pointer message. Does not implicitly {@link Pointer.verify|verify} messages.
     * @param message Pointer message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Pointer.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Pointer message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Pointer & Pointer.$Shape} Pointer
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Pointer & Pointer.$Shape;

    /**
     * Gets the type url for Pointer
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Pointer {

    /** Properties of a Pointer. */
    interface $Properties {

        /** Pointer x */
        x?: (number|null);

        /** Pointer y */
        y?: (number|null);

        /** Pointer zap */
        zap?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Pointer. */
    type $Shape = Pointer.$Properties;
}
