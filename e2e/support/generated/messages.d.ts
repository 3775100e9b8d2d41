import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/**
 * Properties of a Numbered.
 * @deprecated Use Numbered.$Properties instead.
 */
export interface INumbered extends Numbered.$Properties {
}

/** Represents a Numbered. */
export class Numbered {

    /**
     * Constructs a new Numbered.
     * @param [properties] Properties to set
     */
    constructor(properties?: Numbered.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Numbered number. */
    number: number;

    /** Numbered filler. */
    filler: Uint8Array;

    /**
     * Encodes the specified Numbered message. Does not implicitly {@link Numbered.verify|verify} messages.
     * @param message Numbered message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Numbered.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Numbered message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Numbered & Numbered.$Shape} Numbered
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Numbered & Numbered.$Shape;

    /**
     * Gets the type url for Numbered
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Numbered {

    /** Properties of a Numbered. */
    interface $Properties {

        /** Numbered number */
        number?: (number|null);

        /** Numbered filler */
        filler?: (Uint8Array|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Numbered. */
    type $Shape = Numbered.$Properties;
}

/**
 * Properties of a Text.
 * @deprecated Use Text.$Properties instead.
 */
export interface IText extends Text.$Properties {
}

/** Represents a Text. */
export class Text {

    /**
     * Constructs a new Text.
     * @param [properties] Properties to set
     */
    constructor(properties?: Text.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Text text. */
    text: string;

    /**
     * Encodes the specified Text message. Does not implicitly {@link Text.verify|verify} messages.
     * @param message Text message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Text.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Text message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Text & Text.$Shape} Text
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Text & Text.$Shape;

    /**
     * Gets the type url for Text
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Text {

    /** Properties of a Text. */
    interface $Properties {

        /** Text text */
        text?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Text. */
    type $Shape = Text.$Properties;
}
