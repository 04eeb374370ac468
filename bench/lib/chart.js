import { ratio } from "./measure.js";

const [WIDTH, LEFT, ROW, TOP] = [760, 250, 44, 52];

/** An SVG bar chart of `{ job, peer, times }`. */
export function chart(bars) {
  const scale = (WIDTH - LEFT - 70) / Math.max(...bars.map(({ times }) => times));
  const height = TOP + bars.length * ROW + 26;
  const text = (x, y, content, style = "") =>
    `<text x="${x}" y="${y}" ${style}>${content.replace(/[&<]/g, " ")}</text>`;
  const rows = bars.map(({ job, peer, times }, index) => {
    const y = TOP + index * ROW;
    const end = Math.round(LEFT + times * scale);
    return [
      text(LEFT - 12, y + 13, peer, 'text-anchor="end" font-weight="600"'),
      text(LEFT - 12, y + 29, job, 'text-anchor="end" font-size="12" fill="#57606a"'),
      `<rect x="${LEFT}" y="${y + 3}" width="${end - LEFT}" height="26" rx="3" fill="#2a788e"/>`,
      text(end + 8, y + 21, ratio(times), 'font-weight="600"'),
    ].join("");
  });
  const level = Math.round(LEFT + scale);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="14" fill="#1f2328">
<title>How many times as fast leastcost is as each peer</title>
<rect width="100%" height="100%" rx="6" fill="#fff"/>
${text(20, 30, "How many times as fast leastcost is", 'font-size="16" font-weight="600"')}
${rows.join("\n")}
<path d="M${level} ${TOP - 4}V${height - 28}" stroke="#1f2328" stroke-dasharray="3 3"/>
${text(level, height - 12, "1x: the peer", 'text-anchor="middle" font-size="12" fill="#57606a"')}
</svg>
`;
}
