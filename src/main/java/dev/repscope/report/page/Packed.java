package dev.repscope.report.page;

import dev.repscope.text.Json;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.Deflater;

/** Data for the script, as Base64 of zlib, which packed.js reads. */
public final class Packed {
    /** Higher levels take twice as long for a few percent. */
    private static final int LEVEL = 4;

    private Packed() {}

    public static String json(Object value) {
        return bytes(Json.compact(value).getBytes(StandardCharsets.UTF_8));
    }

    public static String bytes(byte[] bytes) {
        Deflater deflater = new Deflater(LEVEL);
        deflater.setInput(bytes);
        deflater.finish();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 14];
        while (!deflater.finished()) {
            out.write(buffer, 0, deflater.deflate(buffer));
        }
        deflater.end();
        return Base64.getEncoder().encodeToString(out.toByteArray());
    }
}
