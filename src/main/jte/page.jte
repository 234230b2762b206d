@import dev.repscope.report.page.Assets
@import dev.repscope.report.page.Page
@import dev.repscope.report.page.Section
@param Page page
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${page.title()} · RepScope</title>
<link rel="icon" href="data:,">
$unsafe{"<style>\n" + Assets.style() + "</style>"}
</head>
<body>
@for(String notice : page.notices())
    <p class="notice" role="alert">${notice}</p>
@endfor
<header>
    <h1>${page.title()}</h1>
    <p>${page.subtitle()}</p>
    <span class="brand">RepScope</span>
</header>
<nav aria-label="Sections">
    @for(Section section : page.sections())
        <a href="#${section.id()}">${section.title()}</a>
    @endfor
    <button type="button" id="theme" class="needs-script">Dark</button>
</nav>
<main>
    @template.blocks(page.lead())
    @for(Section section : page.sections())
        <section id="${section.id()}">
            <h2>${section.title()}</h2>
            @template.blocks(section.blocks())
        </section>
    @endfor
</main>
<footer>These figures come from RepScope's model of the server's replication, replayed over a recording of the match.</footer>
<script>$unsafe{Assets.library()}</script>
<script type="module">$unsafe{Assets.script()}</script>
</body>
</html>
