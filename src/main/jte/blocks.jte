@import dev.repscope.report.page.*
@param java.util.List<Block> blocks
@for(Block block : blocks)
    @if(block instanceof Paragraph paragraph)
        <p class="prose">${paragraph.text()}</p>
    @elseif(block instanceof Bullets bullets)
        @template.bullets(bullets)
    @elseif(block instanceof Card card)
        <div class="card">
            <div>@template.blocks(card.narrow())</div>
            <div>@template.blocks(card.wide())</div>
        </div>
    @elseif(block instanceof Command command)
        @template.command(command.command())
    @elseif(block instanceof Facts facts)
        @template.facts(facts)
    @elseif(block instanceof Findings findings)
        @template.findings(findings)
    @elseif(block instanceof Live live)
        <div data-live="${live.id()}">${live.text()}</div>
    @elseif(block instanceof SelectionBar bar)
        @template.selectionBar(bar)
    @elseif(block instanceof Picture picture)
        <div class="figure scroll${picture.use().css()}">
            <img class="picture" alt="${picture.description()}" src="data:image/png;base64,${picture.base64()}">
        </div>
    @elseif(block instanceof PageTable table)
        @template.table(table)
    @elseif(block instanceof Tiles tiles)
        @template.tiles(tiles)
    @elseif(block instanceof TimeCharts charts)
        @template.timeCharts(charts)
    @elseif(block instanceof WorldMap map)
        @template.worldMap(map)
    @endif
@endfor
