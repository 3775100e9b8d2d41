import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/**
 * Properties of a Network.
 * @deprecated Use Network.$Properties instead.
 */
export interface INetwork extends Network.$Properties {
}

/** Represents a Network. */
export class Network {

    /**
     * Constructs a new Network.
     * @param [properties] Properties to set
     */
    constructor(properties?: Network.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Network rttMs. */
    rttMs: number;

    /** Network jitterMs. */
    jitterMs: number;

    /** Network lossPercent. */
    lossPercent: number;

    /** Network fec. */
    fec: boolean;

    /** Network open. */
    open: boolean;

    /**
     * Encodes the specified Network message. Does not implicitly {@link Network.verify|verify} messages.
     * @param message Network message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Network.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Network message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Network & Network.$Shape} Network
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Network & Network.$Shape;

    /**
     * Gets the type url for Network
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Network {

    /** Properties of a Network. */
    interface $Properties {

        /** Network rttMs */
        rttMs?: (number|null);

        /** Network jitterMs */
        jitterMs?: (number|null);

        /** Network lossPercent */
        lossPercent?: (number|null);

        /** Network fec */
        fec?: (boolean|null);

        /** Network open */
        open?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Network. */
    type $Shape = Network.$Properties;
}

/**
 * Properties of a NetworkReply.
 * @deprecated Use NetworkReply.$Properties instead.
 */
export interface INetworkReply extends NetworkReply.$Properties {
}

/** Represents a NetworkReply. */
export class NetworkReply {

    /**
     * Constructs a new NetworkReply.
     * @param [properties] Properties to set
     */
    constructor(properties?: NetworkReply.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** NetworkReply impaired. */
    impaired: boolean;

    /**
     * Encodes the specified NetworkReply message. Does not implicitly {@link NetworkReply.verify|verify} messages.
     * @param message NetworkReply message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: NetworkReply.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a NetworkReply message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {NetworkReply & NetworkReply.$Shape} NetworkReply
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): NetworkReply & NetworkReply.$Shape;

    /**
     * Gets the type url for NetworkReply
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace NetworkReply {

    /** Properties of a NetworkReply. */
    interface $Properties {

        /** NetworkReply impaired */
        impaired?: (boolean|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a NetworkReply. */
    type $Shape = NetworkReply.$Properties;
}

/**
 * Properties of a Resends.
 * @deprecated Use Resends.$Properties instead.
 */
export interface IResends extends Resends.$Properties {
}

/** Represents a Resends. */
export class Resends {

    /**
     * Constructs a new Resends.
     * @param [properties] Properties to set
     */
    constructor(properties?: Resends.$Properties);

    /** Unknown fields preserved while decoding when enabled */
    $unknowns?: Uint8Array[];

    /** Resends total. */
    total: number;

    /**
     * Encodes the specified Resends message. Does not implicitly {@link Resends.verify|verify} messages.
     * @param message Resends message or plain object to encode
     * @param [writer] Writer to encode to
     * @returns Writer
     */
    static encode(message: Resends.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

    /**
     * Decodes a Resends message from the specified reader or buffer.
     * @param reader Reader or buffer to decode from
     * @param [length] Message length if known beforehand
     * @returns {Resends & Resends.$Shape} Resends
     * @throws {Error} If the payload is not a reader or valid buffer
     * @throws {$protobuf.util.ProtocolError} If required fields are missing
     */
    static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): Resends & Resends.$Shape;

    /**
     * Gets the type url for Resends
     * @param [prefix] Custom type url prefix, defaults to `"type.googleapis.com"`
     * @returns The type url
     */
    static getTypeUrl(prefix?: string): string;
}

export namespace Resends {

    /** Properties of a Resends. */
    interface $Properties {

        /** Resends total */
        total?: (number|null);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];
    }

    /** Shape of a Resends. */
    type $Shape = Resends.$Properties;
}
