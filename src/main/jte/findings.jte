@import dev.repscope.findings.Finding
@import dev.repscope.findings.ShellCommand
@param dev.repscope.report.page.Findings findings
@for(int i = 0; i < findings.findings().size(); i++)
    !{Finding finding = findings.findings().get(i);}
    <details class="finding ${finding.severity().id()}" open="${findings.startsOpen(i)}">
        <summary>
            <span class="severity">${finding.severity().id()}</span>
            <strong>${finding.title()}</strong>
            <span class="kind">${finding.id()}</span>
        </summary>
        <div>
            <ul>
                @for(String sentence : finding.evidence())
                    <li>${sentence}</li>
                @endfor
            </ul>
            <p class="advice">${finding.advice()}</p>
            @for(ShellCommand command : findings.commandsOf(finding))
                @template.command(command)
            @endfor
        </div>
    </details>
@endfor
