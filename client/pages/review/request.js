import { language } from "../../lib/language.js";
import { ApiError } from "../../net/api.js";
import { say } from "../../net/words.js";

const TIMEOUT_MS = 15_000;

/**
 * Call one of the routes for finished games, none of which takes a body.
 * @param {"GET" | "POST"} method
 * @param {string} path
 */
export async function request(method, path) {
  const unreachable = () => Promise.reject(new ApiError(say("unreachable")));
  const headers = { "Accept-Language": language };
  const options = { method, headers, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(`/api/${path}`, options).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (response.ok) return answer;
  throw new ApiError(answer.error?.message ?? say("unreachable"), response.status);
}
