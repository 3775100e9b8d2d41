/**
 * Carries each node's listing of its rooms to the other nodes. A listing is signed text that names its node and its
 * revision, so a directory may repeat, reorder or lose one. Seats, passwords and players never pass through it.
 */
export interface RoomDirectory {
  /** Called once by each server, when it starts to listen. It must not wait for the network, and keeps trying. */
  connect(listener: DirectoryListener): DirectoryConnection;
}

export interface DirectoryListener {
  /** Takes every listing that is published, and on connecting those that are stored. */
  listed(listing: string): void;
  /** The directory can be used, for the first time or again. It may be empty, so the server publishes. */
  reachable(): void;
  /** It cannot. `why` goes to the log, so it must hold no secret. */
  unreachable(why: string): void;
}

export interface DirectoryConnection {
  /**
   * Replaces a node's listing, keeps it for `lifetimeMs` and tells every listener. It must settle within seconds and
   * queue nothing: a server has one call under way at most, and after a failure it publishes afresh.
   */
  publish(nodeId: string, listing: string, lifetimeMs: number): Promise<void>;
  /** Afterwards nothing of it keeps the process alive. */
  close(): void;
}

/** A directory for servers that share one process. */
export function memoryDirectory(): RoomDirectory {
  const latest = new Map<DirectoryListener, string | undefined>();
  return {
    connect(listener) {
      latest.set(listener, undefined);
      queueMicrotask(() => {
        for (const listing of latest.values()) if (listing) listener.listed(listing);
        listener.reachable();
      });
      return {
        async publish(_, listing) {
          latest.set(listener, listing);
          for (const each of latest.keys()) each.listed(listing);
        },
        close: () => void latest.delete(listener),
      };
    },
  };
}
