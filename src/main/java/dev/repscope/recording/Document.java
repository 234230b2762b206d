package dev.repscope.recording;

/**
 * The envelope around each excerpt in the queue. Chronicle itself notices neither a lost document nor a changed one.
 *
 * <pre>
 * 0  CRC32C of all that follows
 * 4  number, from 0
 * 8  kind
 * 9  payload
 * </pre>
 */
final class Document {
    static final int NUMBER_OFFSET = 4;
    static final int KIND_OFFSET = 8;
    static final int PAYLOAD_OFFSET = 9;

    /** Chronicle takes at most a quarter of its block. */
    static final int MAX_PAYLOAD_BYTES = 512 << 10;

    static final int MAX_BYTES = PAYLOAD_OFFSET + MAX_PAYLOAD_BYTES;

    /** The start of a payload that goes on in the next document. */
    static final byte PIECE = 0;

    static final byte HEADER = 1;
    static final byte TICK = 2;

    /** The source ended the match itself, whole or not. */
    static final byte END = 3;

    /** The writer stopped first. Pieces just before this belong to the tick that it dropped. */
    static final byte CUT = 4;

    private Document() {}
}
