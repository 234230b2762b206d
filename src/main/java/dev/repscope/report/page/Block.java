package dev.repscope.report.page;

/** One part of a section. Each kind has a template of its own in src/main/jte. All its text is shown as text. */
public sealed interface Block
        permits Bullets,
                Card,
                Command,
                Facts,
                Findings,
                Live,
                SelectionBar,
                Paragraph,
                Picture,
                PageTable,
                Tiles,
                TimeCharts,
                WorldMap {}
