@import dev.repscope.report.page.WorldMap
@param WorldMap map
<p class="note without-script">The map needs JavaScript.</p>
<div class="world-map needs-script" data-map='${map.json()}'>
    <div class="controls">
        <label>Connection
            <select data-connection>
                @for(WorldMap.Choice connection : map.connections())
                    <option value="${connection.key()}">${connection.name()}</option>
                @endfor
            </select>
        </label>
        <label>Class
            <select data-class>
                <option value="all">All classes</option>
                @for(WorldMap.Choice type : map.classes())
                    <option value="${type.key()}">${type.name()}</option>
                @endfor
            </select>
        </label>
        <label><input type="checkbox" data-follow checked> Follow the viewer</label>
        <label><input type="checkbox" data-churn checked> Places of churn</label>
        <button type="button" data-zoom="+">Zoom in</button>
        <button type="button" data-zoom="-">Zoom out</button>
        <button type="button" data-zoom="0">Whole map</button>
    </div>
    <div class="controls">
        <button type="button" data-play>Play</button>
        <input type="range" min="0" max="${map.frames().size() - 1}" value="0" aria-label="Time">
        <output></output>
    </div>
    <div class="map-body">
        <canvas tabindex="0" role="img" aria-label="The match from above. Plus and minus zoom, the arrows pan, and N names the next actor out from the viewer."></canvas>
        <aside>
            <ul class="legend"></ul>
            <p class="readout" aria-live="polite"></p>
        </aside>
    </div>
</div>
