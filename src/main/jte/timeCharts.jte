@param dev.repscope.report.page.TimeCharts charts
<div class="needs-script" data-charts='${charts.json()}'></div>
