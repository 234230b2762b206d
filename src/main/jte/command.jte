@import dev.repscope.findings.ShellCommand
@param ShellCommand command
<div class="command">
    <code>${command.text()}</code>
    <button type="button" class="needs-script" aria-live="polite">Copy</button>
</div>
@if(!command.exact())
    <p class="note">${ShellCommand.INEXACT_NOTE}</p>
@endif
