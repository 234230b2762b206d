@import dev.repscope.report.page.Span
@param java.util.List<Span> spans
@for(Span span : spans)@if(span.link() == null)${span.text()}@else<a href="${span.link().href()}">${span.text()}</a>@endif@endfor