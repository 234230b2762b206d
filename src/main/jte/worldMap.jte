@import dev.repscope.report.page.WorldMap
@param WorldMap map
<p class="note without-script">The map needs JavaScript.</p>
<div class="world-map needs-script" data-map='${map.json()}'>
    <div class="controls">
        <label>Find <input type="search" list="actors" placeholder="An actor's id or name" data-find></label>
        <label><input type="checkbox" data-follow checked> Follow the viewer</label>
        <label><input type="checkbox" data-churn checked> Places of churn</label>
        <button type="button" data-zoom="+">Zoom in</button>
        <button type="button" data-zoom="-">Zoom out</button>
        <button type="button" data-zoom="0">Whole map</button>
    </div>
    <div class="controls">
        <button type="button" data-play>Play</button>
        <input type="range"  aria-label="Time">
        <output></output>
    </div>
    <div class="map-body">
        <canvas tabindex="0" role="img" aria-label="The match from above. Plus and minus zoom, the arrows pan, and N picks the next actor out from the viewer."></canvas>
        <aside>
            <ul class="legend"></ul>
            <div class="readout" aria-live="polite"></div>
        </aside>
    </div>
    <div data-why></div>
</div>
