package figure

import "strings"

// A Node is one SVG element: a path, or a label if it has Text.
type Node struct {
	// Style is inline CSS. Shape is a path's data or a label's x and y.
	Style, Shape string
	// Text is a label's content, as escaped SVG.
	Text string
}

// SVG encodes the node.
func (n Node) SVG() string {
	if n.Text != "" {
		x, y, _ := strings.Cut(n.Shape, " ")
		return `<text style="` + n.Style + `" x="` + x + `" y="` + y + `">` + n.Text + "</text>"
	}
	return `<path style="` + n.Style + `" d="` + n.Shape + `"/>`
}

// SVG encodes the drawing for a page, which supplies the colours and fonts.
// It has two groups: the marks, then the labels.
func (d *Drawing) SVG() string {
	var b strings.Builder
	w, h := decimal(d.Size.W), decimal(d.Size.H)
	b.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="` + w + `" height="` + h + `" viewBox="0 0 ` + w + " " + h + `" aria-hidden="true">`)
	b.WriteString(`<g fill="none" stroke-linecap="round" stroke-linejoin="round">`)
	for _, n := range d.Marks {
		b.WriteString(n.SVG())
	}
	b.WriteString(`</g><g text-anchor="middle" paint-order="stroke" stroke-linejoin="round" stroke-opacity="0.7" style="font-family:var(--sans);stroke:var(--paper);stroke-width:` +
		decimal(d.Size.Text/4.5) + ";font-size:" + decimal(d.Size.Text) + `px">`)
	for _, n := range d.Labels {
		b.WriteString(n.SVG())
	}
	b.WriteString("</g></svg>")
	return b.String()
}

// Standalone encodes the drawing as a file that needs no page: light colours
// on white, and common fonts named after the site's own.
func (d *Drawing) Standalone() string {
	var ground path
	ground.rounded(Box{0, 0, d.Size.W, d.Size.H}, 0)
	onPaper := *d
	onPaper.Marks = append([]Node{{Style: Style{Fill: Paper}.css(1), Shape: string(ground)}}, d.Marks...)
	literals := []string{
		` aria-hidden="true"`, "",
		"var(--sans)", "Inter,Helvetica,Arial,sans-serif",
		"var(--variable)", "'Times New Roman',serif",
		"var(--symbol)", "'Times New Roman',serif",
	}
	for _, swatch := range Palette {
		literals = append(literals, "var(--"+string(swatch.Ink)+")", swatch.Light)
	}
	return strings.NewReplacer(literals...).Replace(onPaper.SVG())
}

// Themed encodes the drawing as a file that follows its page's theme.
func (d *Drawing) Themed() string {
	var light, dark string
	for _, s := range Palette {
		light, dark = light+"--"+string(s.Ink)+":"+s.Light+";", dark+"--"+string(s.Ink)+":"+s.Dark+";"
	}
	return strings.Replace(d.SVG(), ">", "><style>svg{"+light+"}@media(prefers-color-scheme:dark){svg{"+dark+"}}</style>", 1)
}
