@import dev.repscope.text.Units
@import dev.repscope.report.page.PageTable
@param PageTable table
@if(!table.rows().isEmpty() || table.computedBy() != null)
<div class="table" hidden="${table.rows().isEmpty()}" data-rows="${table.allRows()}" data-computed="${table.computedBy()}" data-listed="${table.listed()}">
<div class="table-head"><h3>${table.title()}</h3></div>
@if(!table.note().isEmpty())
<p class="note">${table.note()}</p>
@endif
<div class="scroll"><table aria-label="${table.title()}">
<thead><tr>
@for(PageTable.Column column : table.columns())
<th scope="col" class="${column.kind().css()}">${column.heading()}</th>
@endfor
</tr></thead>
<tbody>
@for(java.util.List<PageTable.Cell> row : table.rows())
<tr>
@for(int i = 0; i < row.size(); i++)
!{PageTable.Cell cell = row.get(i);}
<td class="${table.columns().get(i).kind().css()}" data-value="${cell.value()}" style="${cell.style()}">@template.spans(cell.spans())</td>
@endfor
</tr>
@endfor
</tbody>
</table></div>
@if(table.allRows() > table.rows().size())
<p class="note without-script">The page keeps the top ${Units.count(table.rows().size())} of ${Units.count(table.allRows())} rows.</p>
@endif
</div>
@endif
