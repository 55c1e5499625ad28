/** The sources of the body map's drawings, by path. They are a script of their own, which the first sheet loads. */

export default import.meta.glob<string>("./figures/*.svg", { query: "?raw", import: "default", eager: true });
