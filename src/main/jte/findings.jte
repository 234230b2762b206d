@import dev.repscope.findings.FindingGroup
@param dev.repscope.report.page.Findings findings
@for(FindingGroup group : findings.first())
    @template.findingGroup(findings, group, group.equals(findings.first().get(0)))
@endfor
@if(!findings.folded().isEmpty())
    <details class="folded">
        <summary><strong>${findings.foldedCount()}</strong> <span class="kind">${findings.foldedIds()}</span></summary>
        @for(FindingGroup group : findings.folded())
            @template.findingGroup(findings, group, false)
        @endfor
    </details>
@endif
