@import dev.repscope.findings.Finding
@import dev.repscope.text.Units
@param dev.repscope.report.page.Findings findings
@param dev.repscope.findings.FindingGroup group
@param boolean startsOpen
<details class="finding ${group.worst().severity().id()}" open="${startsOpen}">
    <summary>
        <span class="severity">${group.worst().severity().id()}</span>
        <strong>@template.spans(findings.links().apply(group.worst().title()))@if(!group.others().isEmpty()) <span class="others">+${Units.count(group.others().size())} similar</span>@endif</strong>
        <span class="kind">${group.id()}</span>
    </summary>
    <div>
        @template.findingBody(findings, group.worst())
        @for(Finding other : findings.othersOf(group))
            <details class="finding ${other.severity().id()}">
                <summary>
                    <span class="severity">${other.severity().id()}</span>
                    <strong>@template.spans(findings.links().apply(other.title()))</strong>
                </summary>
                <div>@template.findingBody(findings, other)</div>
            </details>
        @endfor
        @if(findings.othersOf(group).size() < group.others().size())
            <p class="note">The rest are in summary.json.</p>
        @endif
    </div>
</details>
