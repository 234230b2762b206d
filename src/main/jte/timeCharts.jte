@import dev.repscope.report.page.TimeCharts
@param TimeCharts charts
<div class="time-charts needs-script" data-charts='${charts.json()}'>
    <div class="controls">
        @if(charts.views().size() > 1)
            <label>Show
                <select data-connection>
                    @for(TimeCharts.ChartView view : charts.views())
                        <option value="${view.key()}">${view.name()}</option>
                    @endfor
                </select>
            </label>
        @endif
        <button type="button" data-zoom="+">Zoom in</button>
        <button type="button" data-zoom="-">Zoom out</button>
        <button type="button" data-zoom="0">Reset</button>
        <span class="note">Drag across a chart to zoom. Keys: + − 0 and the arrows.</span>
    </div>
    <div class="plots" tabindex="0" role="group" aria-label="Charts over time. Plus and minus zoom, the arrows pan, and 0 resets."></div>
</div>
