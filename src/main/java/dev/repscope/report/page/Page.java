package dev.repscope.report.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;

/**
 * One HTML file that needs no other and no network.
 *
 * @param notices what a reader must know before any figure; they come first of all
 * @param lead what stands between the title and the first section
 */
public record Page(String title, String subtitle, List<String> notices, List<Block> lead, List<Section> sections) {
    public String html() {
        StringOutput out = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html).render("page.jte", this, out);
        return out.toString();
    }
}
