import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/**
 * Properties of a Soldier.
 * @deprecated Use Soldier.$Properties instead.
 */
export interface ISoldier extends Soldier.$Properties {
}

/** Represents a Soldier. */
export class Soldier {

    /**
     * Constructs a new Soldier.
     * @param [properties] Properties to set
     */
    constructor(properties?: Soldier.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Soldier x. */
    x: number;

    /** Soldier y. */
    y: number;

    /** Soldier vx. */
    vx: number;

    /** Soldier vy. */
    vy: number;

    /** Soldier aim. */
    aim: number;

    /** Soldier reload. */
    reload: number;

    /** Soldier health. */
    health: number;

    /** Soldier life. */
    life: number;

    /** Soldier hue. */
    hue: number;

    /**
     * Encodes the specified Soldier message. Does not implicitly {@link Soldier.verify|verify} messages.
     * @param message Soldier message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Soldier.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Soldier message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Soldier & Soldier.$Shape} Soldier
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Soldier & Soldier.$Shape;

    /**
     * Gets the type url for Soldier
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Soldier {

    /** Properties of a Soldier. */
    interface $Properties {

        /** Soldier x */
        x?: (number|null);

        /** Soldier y */
        y?: (number|null);

        /** Soldier vx */
        vx?: (number|null);

        /** Soldier vy */
        vy?: (number|null);

        /** Soldier aim */
        aim?: (number|null);

        /** Soldier reload */
        reload?: (number|null);

        /** Soldier health */
        health?: (number|null);

        /** Soldier life */
        life?: (number|null);

        /** Soldier hue */
        hue?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Soldier. */
    type $Shape = Soldier.$Properties;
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

    /** Controls right. */
    right: number;

    /** Controls down. */
    down: number;

    /** Controls aim. */
    aim: number;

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

        /** Controls right */
        right?: (number|null);

        /** Controls down */
        down?: (number|null);

        /** Controls aim */
        aim?: (number|null);

        /** Controls fire */
        fire?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Controls. */
    type $Shape = Controls.$Properties;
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

    /** Shot shooter. */
    shooter: number;

    /** Shot victim. */
    victim: number;

    /** Shot x. */
    x: number;

    /** Shot y. */
    y: number;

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

        /** Shot shooter */
        shooter?: (number|null);

        /** Shot victim */
        victim?: (number|null);

        /** Shot x */
        x?: (number|null);

        /** Shot y */
        y?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Shot. */
    type $Shape = Shot.$Properties;
}

/**
 * Properties of a Score.
 * @deprecated Use Score.$Properties instead.
 */
export interface IScore extends Score.$Properties {
}

/** Represents a Score. */
export class Score {

    /**
     * Constructs a new Score.
     * @param [properties] Properties to set
     */
    constructor(properties?: Score.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Score id. */
    id: number;

    /** Score name. */
    name: string;

    /** Score hue. */
    hue: number;

    /** Score kills. */
    kills: number;

    /** Score deaths. */
    deaths: number;

    /** Score peerId. */
    peerId: string;

    /** Score away. */
    away: boolean;

    /**
     * Encodes the specified Score message. Does not implicitly {@link Score.verify|verify} messages.
     * @param message Score message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Score.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Score message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Score & Score.$Shape} Score
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Score & Score.$Shape;

    /**
     * Gets the type url for Score
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Score {

    /** Properties of a Score. */
    interface $Properties {

        /** Score id */
        id?: (number|null);

        /** Score name */
        name?: (string|null);

        /** Score hue */
        hue?: (number|null);

        /** Score kills */
        kills?: (number|null);

        /** Score deaths */
        deaths?: (number|null);

        /** Score peerId */
        peerId?: (string|null);

        /** Score away */
        away?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Score. */
    type $Shape = Score.$Properties;
}

/**
 * Properties of a Scores.
 * @deprecated Use Scores.$Properties instead.
 */
export interface IScores extends Scores.$Properties {
}

/** Represents a Scores. */
export class Scores {

    /**
     * Constructs a new Scores.
     * @param [properties] Properties to set
     */
    constructor(properties?: Scores.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Scores rows. */
    rows: Score.$Properties[];

    /** Scores standings. */
    standings: Score.$Properties[];

    /** Scores pauseSeconds. */
    pauseSeconds: number;

    /**
     * Encodes the specified Scores message. Does not implicitly {@link Scores.verify|verify} messages.
     * @param message Scores message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Scores.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Scores message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Scores & Scores.$Shape} Scores
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Scores & Scores.$Shape;

    /**
     * Gets the type url for Scores
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Scores {

    /** Properties of a Scores. */
    interface $Properties {

        /** Scores rows */
        rows?: (Score.$Properties[]|null);

        /** Scores standings */
        standings?: (Score.$Properties[]|null);

        /** Scores pauseSeconds */
        pauseSeconds?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Scores. */
    type $Shape = Scores.$Properties;
}

/**
 * Properties of a Kill.
 * @deprecated Use Kill.$Properties instead.
 */
export interface IKill extends Kill.$Properties {
}

/** Represents a Kill. */
export class Kill {

    /**
     * Constructs a new Kill.
     * @param [properties] Properties to set
     */
    constructor(properties?: Kill.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Kill killer. */
    killer?: (Score.$Properties|null);

    /** Kill victim. */
    victim?: (Score.$Properties|null);

    /** Kill wins. */
    wins: boolean;

    /**
     * Encodes the specified Kill message. Does not implicitly {@link Kill.verify|verify} messages.
     * @param message Kill message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Kill.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Kill message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Kill & Kill.$Shape} Kill
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Kill & Kill.$Shape;

    /**
     * Gets the type url for Kill
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Kill {

    /** Properties of a Kill. */
    interface $Properties {

        /** Kill killer */
        killer?: (Score.$Properties|null);

        /** Kill victim */
        victim?: (Score.$Properties|null);

        /** Kill wins */
        wins?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Kill. */
    type $Shape = Kill.$Properties;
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

    /** ChatLine from. */
    from?: (Score.$Properties|null);

    /** ChatLine text. */
    text: string;

    /** ChatLine refused. */
    refused: boolean;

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

        /** ChatLine from */
        from?: (Score.$Properties|null);

        /** ChatLine text */
        text?: (string|null);

        /** ChatLine refused */
        refused?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a ChatLine. */
    type $Shape = ChatLine.$Properties;
}
