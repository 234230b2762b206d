@param dev.repscope.report.page.Bullets bullets
@if(!bullets.items().isEmpty())
    <h3>${bullets.title()}</h3>
    <ul>
        @for(String item : bullets.items())
            <li>${item}</li>
        @endfor
    </ul>
@endif
