// Short ways to write JSON Schema.

export const text = { type: "string" };
export const whole = { type: "integer", minimum: 0 };

export const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });

export const listOf = (items: object): object => ({ type: "array", items });

export const described = (schema: object, description: string): object => ({ ...schema, description });

export const exactly = (required: object, optional: object = {}): object => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
  additionalProperties: false,
});
