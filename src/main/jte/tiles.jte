@import dev.repscope.report.page.Tiles
@param Tiles tiles
<div class="tiles">
    @for(Tiles.Tile tile : tiles.tiles())
        <a href="#${tile.section()}"><span>${tile.label()}</span><strong>${tile.value()}</strong><span>${tile.detail()}</span></a>
    @endfor
</div>
