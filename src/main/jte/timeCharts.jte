@param dev.repscope.report.page.TimeCharts charts
<div class="time-charts needs-script" data-charts='${charts.json()}'></div>
