import fs from "node:fs";

/** A payload from events/, to be changed in the fields that matter. */
export const sample = (name: string) => JSON.parse(fs.readFileSync(`events/${name}.json`, "utf8"));

const [API, UPLOAD] = [sample("api"), sample("upload")];

export function apiEvent(
  request: string,
  body: string | Uint8Array = "",
  headers = { "content-type": "text/plain" },
): object {
  const [, method, resource, name, query] = /^(\w+) \/([^/?]*)\/?([^?]*)\??(.*)$/.exec(request) as string[];
  const parameter = resource === "results" ? "id" : "puzzle";
  return {
    ...API,
    routeKey: `${method} /${resource}${name ? `/{${parameter}}` : ""}`,
    headers,
    pathParameters: { [parameter]: name },
    queryStringParameters: query ? Object.fromEntries(new URLSearchParams(query)) : undefined,
    body: typeof body === "string" ? body : Buffer.from(body).toString("base64"),
    isBase64Encoded: typeof body !== "string",
  };
}

export function uploadEvent(keys: string | string[], size = 24): object {
  const [record] = UPLOAD.Records;
  const encoded = (key: string): string => new URLSearchParams({ key }).toString().slice(4).replaceAll("%2F", "/");
  return {
    Records: [keys]
      .flat()
      .map((key) => ({ ...record, s3: { ...record.s3, object: { ...record.s3.object, key: encoded(key), size } } })),
  };
}

export const scheduledEvent = (day: number): object => ({ ...sample("batch"), time: `2027-01-0${day}T03:00:00Z` });
