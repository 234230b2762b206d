package dev.repscope.report.chart;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Encodes rows unfiltered. ImageIO tries five filters on each, which takes longer than drawing the chart. */
final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};
    private static final int DEFLATE_LEVEL = 4;

    private Png() {}

    /** {@code image} must be of {@code TYPE_INT_RGB}. */
    static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(SIGNATURE).array());
        ByteBuffer header = ByteBuffer.allocate(2 * Integer.BYTES + EIGHT_BIT_RGB.length);
        header.putInt(image.getWidth()).putInt(image.getHeight()).put(EIGHT_BIT_RGB);
        writeChunk(out, "IHDR", header.array());
        writeChunk(out, "IDAT", deflatedRows(image));
        writeChunk(out, "IEND", new byte[0]);
        return out.toByteArray();
    }

    private static byte[] deflatedRows(BufferedImage image) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        byte[] row = new byte[1 + 3 * image.getWidth()];
        byte[] buffer = new byte[1 << 14];
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(DEFLATE_LEVEL);
        for (int y = 0; y < image.getHeight(); y++) {
            fill(row, pixels, y * image.getWidth());
            deflater.setInput(row);
            while (!deflater.needsInput()) {
                out.write(buffer, 0, deflater.deflate(buffer));
            }
        }
        deflater.finish();
        while (!deflater.finished()) {
            out.write(buffer, 0, deflater.deflate(buffer));
        }
        deflater.end();
        return out.toByteArray();
    }

    /** The row's first byte stays 0, for no filter. */
    private static void fill(byte[] row, int[] pixels, int firstPixel) {
        for (int at = 1, next = firstPixel; at < row.length; at += 3) {
            int pixel = pixels[next++];
            row[at] = (byte) (pixel >> 16);
            row[at + 1] = (byte) (pixel >> 8);
            row[at + 2] = (byte) pixel;
        }
    }

    private static void writeChunk(ByteArrayOutputStream out, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 3 * Integer.BYTES);
        chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, Integer.BYTES + data.length);
        out.writeBytes(chunk.putInt((int) crc.getValue()).array());
    }
}
