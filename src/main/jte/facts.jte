@import dev.repscope.report.page.Facts
@param Facts facts
<h3>${facts.title()}</h3>
<dl>
    @for(Facts.Fact fact : facts.facts())
        <dt>${fact.name()}</dt>
        <dd>${fact.value()} <span class="aside">${fact.aside()}</span></dd>
    @endfor
</dl>
