import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/**
 * Properties of a Say.
 * @deprecated Use Say.$Properties instead.
 */
export interface ISay extends Say.$Properties {
}

/** Represents a Say. */
export class Say {

    /**
     * Constructs a new Say.
     * @param [properties] Properties to set
     */
    constructor(properties?: Say.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Say text. */
    text: string;

    /**
     * Encodes the specified Say message. Does not implicitly {@link Say.verify|verify} messages.
     * @param message Say message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Say.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Say message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Say & Say.$Shape} Say
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Say & Say.$Shape;

    /**
     * Gets the type url for Say
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Say {

    /** Properties of a Say. */
    interface $Properties {

        /** Say text */
        text?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Say. */
    type $Shape = Say.$Properties;
}

/**
 * Properties of a Line.
 * @deprecated Use Line.$Properties instead.
 */
export interface ILine extends Line.$Properties {
}

/** Represents a Line. */
export class Line {

    /**
     * Constructs a new Line.
     * @param [properties] Properties to set
     */
    constructor(properties?: Line.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Line author. */
    author: string;

    /** Line text. */
    text: string;

    /**
     * Encodes the specified Line message. Does not implicitly {@link Line.verify|verify} messages.
     * @param message Line message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Line.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Line message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Line & Line.$Shape} Line
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Line & Line.$Shape;

    /**
     * Gets the type url for Line
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Line {

    /** Properties of a Line. */
    interface $Properties {

        /** Line author */
        author?: (string|null);

        /** Line text */
        text?: (string|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Line. */
    type $Shape = Line.$Properties;
}
