@param dev.repscope.report.page.SelectionBar bar
<form class="selection needs-script" aria-label="Selection" autocomplete="off">
    <label>Player <select name="connection"></select></label>
    <label>Around <input name="at" size="6" placeholder="1:12"></label>
    <label>From <input name="from" size="6"></label>
    <label>to <input name="to" size="6"></label>
    <label>Class <select name="class"></select></label>
    <label>Actor <input name="actor" type="search" list="actors" placeholder="Id or name"></label>
    <datalist id="actors"></datalist>
    <button type="button" name="clear">Clear</button>
    <output name="fault" role="alert"></output>
    @for(String name : new java.util.TreeSet<>(bar.data().keySet()))
        <data hidden data-name="${name}" value="${bar.data().get(name)}"></data>
    @endfor
    @for(String name : new java.util.TreeSet<>(bar.commands().keySet()))
        <template data-command="${name}"><div>@template.command(bar.commands().get(name))</div></template>
    @endfor
</form>
