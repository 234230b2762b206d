@import dev.repscope.findings.ShellCommand
@param dev.repscope.report.page.Findings findings
@param dev.repscope.findings.Finding finding
<ul>
    @for(String sentence : finding.evidence())
        <li>@template.spans(findings.links().apply(sentence))</li>
    @endfor
</ul>
<p class="advice">@template.spans(findings.links().apply(finding.advice()))</p>
@for(ShellCommand command : findings.commandsOf(finding))
    @template.command(command)
@endfor
