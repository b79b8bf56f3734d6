# Words for colours and sizes, parted by commas. The keys are the same in every language.
names:
  colour: color, colour, colors, colours, shade, colorway
  size: size, sizes
# What shoppers say.
colours:
  black: black, blak, balck
  white: white, whte
  red: red, burgundy, maroon
  blue: blue, navy blue, navy, bleu
  green: green, olive green
  yellow: yellow
  grey: grey, gray
  pink: pink
  purple: purple, violet
  brown: brown
  orange: orange
  beige: beige, khaki
  gold: gold, golden
  silver: silver
# What also counts inside a catalog's value, or in answer to "which colour?".
shades:
  black: onyx, jet, noir, midnight
  white: ivory, cream, snow, chalk
  red: crimson, scarlet, wine, read
  blue: indigo, cobalt, teal, sky, denim, blew
  green: olive, sage, mint, forest, moss
  yellow: mustard, lemon
  grey: charcoal, graphite, slate, ash
  pink: rose, blush, coral
  purple: lilac, lavender, plum
  brown: tan, chocolate, walnut, camel, cognac
  orange: rust
  beige: sand, oat, oatmeal, natural, taupe
sizes:
  xs: xs, extra small, extra-small, x-small
  xl: xl, extra large, extra-large, x-large, x large
  xxl: xxl, 2xl, double xl, xx-large, extra extra large
  xxxl: xxxl, 3xl, triple xl
# These are sizes only beside a word such as "size", or in answer to "which size?".
cued_sizes:
  s: s, small
  m: m, medium, med
  l: l, large
  xl: excel
size_values:
  xs: xs, extra small, x-small, xsmall
  s: s, small, sm
  m: m, medium, med
  l: l, large, lg
  xl: xl, extra large, x-large, xlarge
  xxl: xxl, 2xl, xx-large
  xxxl: xxxl, 3xl
  one: one size, os, o/s
