# Draws the speed-ups as bars, from lines of NAME OUR_SECONDS OUR_KB THEIR_SECONDS THEIR_KB.
{ name[NR] = $1; ratio[NR] = $4 / $2; if (ratio[NR] > most) most = ratio[NR] }

END {
  left = 112; top = 44; row = 28; unit = 468 / most; bottom = top + NR * row
  printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"640\" height=\"%d\"", bottom + 34
  print " font-family=\"sans-serif\" font-size=\"14\" fill=\"#222\">"
  print "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
  print "<text x=\"12\" y=\"24\" font-weight=\"bold\">Times the speed of libLLVM 22</text>"
  for (i = 1; i <= NR; i++) {
    y = top + (i - 1) * row; width = ratio[i] * unit; label = width > unit ? width : unit
    printf "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>\n", left - 8, y + 15, name[i]
    printf "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"20\" fill=\"#3a6ea5\"/>\n", left, y, width
    printf "<text x=\"%.1f\" y=\"%d\">%.1fx</text>\n", left + label + 6, y + 15, ratio[i]
  }
  printf "<path d=\"M%.1f %dV%d\" stroke=\"#222\" stroke-dasharray=\"3\"/>\n", left + unit, top - 6, bottom + 4
  printf "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">libLLVM</text>\n</svg>\n", left + unit, bottom + 20
}
