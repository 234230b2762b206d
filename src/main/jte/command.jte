@import dev.repscope.findings.ShellCommand
@param ShellCommand command
<div class="command">
    <code>${command.text()}</code>
    <button type="button" class="needs-script" aria-live="polite" title="${dev.repscope.report.page.Command.WHERE}">Copy</button>
</div>
@if(!command.exact())
    <p class="note">${ShellCommand.INEXACT_NOTE}</p>
@endif
