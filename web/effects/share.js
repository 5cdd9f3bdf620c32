/** @param {import("../contract.js").Share} effect */
export default async function share({ text, url, answer }) {
  try {
    await navigator.share(text ? { text, url } : { url });
    return answer("shared");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return answer("cancelled");
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`.trimStart());
  } catch {
    return answer("failed");
  }
  answer("copied");
}
