import { test } from "vitest";
import { expectResult } from "../scripted-page.mjs";

test.each([
  [
    "an address is matched against a pattern",
    ``,
    `const pattern = new URLPattern({ pathname: "/books/:id(\\\\d+)" });
     return [pattern.exec("https://a.example/books/42").pathname.groups.id, pattern.test("https://a.example/books/x")]`,
    ["42", false],
  ],
  [
    "a sound and a speech end, and a recording cannot be decoded",
    ``,
    `const sound = new AudioContext(), source = sound.createBufferSource(), words = new SpeechSynthesisUtterance("Hello");
     source.buffer = sound.createBuffer(1, 24000, 48000);
     source.start();
     await new Promise((resolve) => ((words.onend = resolve), speechSynthesis.speak(words)));
     await new Promise((resolve) => (source.onended = resolve));
     const failure = await sound.decodeAudioData(new ArrayBuffer(4)).catch(({ name }) => name);
     return [sound.currentTime >= 0.5, source.buffer.getChannelData(0) instanceof Float32Array, failure]`,
    [true, true, "EncodingError"],
  ],
  [
    "there is no passkey, stored password or lasting storage",
    ``,
    `const passkey = navigator.credentials.get({ publicKey: { challenge: new Uint8Array(8) } }).catch(({ name }) => name);
     return Promise.all([passkey, navigator.credentials.get({ password: true }), navigator.storage.persist()])`,
    ["NotAllowedError", null, false],
  ],
  [
    "a worker reads a file at once",
    ``,
    `const worker = new Worker(URL.createObjectURL(new Blob(["postMessage(new FileReaderSync().readAsText(new Blob(['é'])))"])));
     return (await new Promise((resolve) => (worker.onmessage = resolve))).data`,
    "é",
  ],
  [
    "highlights are kept",
    ``,
    `CSS.highlights.set("found", new Highlight(new Range(), new Range()));
     return [CSS.highlights.get("found").size, CSS.highlights.delete("found"), CSS.highlights.size]`,
    [2, true, 0],
  ],
  [
    "full screen and the camera are denied, and no person has acted",
    ``,
    `const asked = [document.body.requestFullscreen(), document.exitFullscreen(), navigator.mediaDevices.getUserMedia({ video: true })];
     return [...(await Promise.all(asked.map((each) => each.catch(({ name }) => name)))), navigator.userActivation.hasBeenActive]`,
    ["TypeError", "TypeError", "NotAllowedError", false],
  ],
  [
    "a clone keeps cycles and kinds, and moves what is transferred",
    ``,
    `const bytes = new Uint8Array([1, 2, 3]), value = { date: new Date(5), view: bytes.subarray(1), set: new Set([1n]), error: new RangeError("r"), hole: [, -0] };
     value.self = value;
     const copy = structuredClone(value, { transfer: [bytes.buffer] });
     return [copy.self === copy, +copy.date, [...copy.view], copy.set.has(1n), copy.error instanceof RangeError, 0 in copy.hole, bytes.length,
       thrownBy(() => structuredClone(document)), thrownBy(() => structuredClone(() => {}))]`,
    [true, 5, [2, 3], true, true, false, 0, "DataCloneError", "DataCloneError"],
  ],
  [
    "bytes turn into base64 and hexadecimal, and back",
    ``,
    `const bytes = new Uint8Array([251, 255, 0, 65]), from = (...args) => Uint8Array.fromBase64(...args).toHex(), room = new Uint8Array(4);
     const faults = [["A"], ["QQ="], ["QQ==Q"], ["="], ["-_8A"], ["QR==", { lastChunkHandling: "strict" }], ["QQ", { lastChunkHandling: "strict" }]];
     return [bytes.toBase64(), bytes.toBase64({ alphabet: "base64url", omitPadding: true }), from("+/8A\\nQQ= ="), from("QUI"), from(""),
       from("+/8AQQ", { lastChunkHandling: "stop-before-partial" }), room.setFromBase64("QUJDREVG"), room.setFromHex("0A0b"), room.toHex(),
       [...new Set(faults.map((args) => thrownBy(() => from(...args))))], thrownBy(() => Uint8Array.fromHex("0g")), thrownBy(() => from(1))]`,
    [
      "+/8AQQ==",
      "-_8AQQ",
      "fbff0041",
      "4142",
      "",
      "fbff00",
      { read: 4, written: 3 },
      { read: 4, written: 2 },
      "0a0b4300",
      ["SyntaxError"],
      "SyntaxError",
      "TypeError",
    ],
  ],
  [
    "storage has properties and a quota",
    ``,
    `localStorage.a = 1; localStorage.setItem("b", 2); delete localStorage.b;
     return [{ ...localStorage }, sessionStorage.length, thrownBy(() => localStorage.setItem("big", "x".repeat(6e6)))]`,
    [{ a: "1" }, 0, "QuotaExceededError"],
  ],
  [
    "IndexedDB stores and finds by index",
    ``,
    `const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
     const opening = indexedDB.open("books");
     opening.onupgradeneeded = () => opening.result.createObjectStore("all", { autoIncrement: true }).createIndex("year", "year");
     const store = (await done(opening)).transaction("all", "readwrite").objectStore("all");
     for (const year of [1990, 2020]) store.add({ year });
     return done(store.index("year").getAll(IDBKeyRange.lowerBound(2000)))`,
    [{ year: 2020 }],
  ],
  [
    "crypto digests, encrypts and bounds its work",
    ``,
    `const { subtle } = crypto, text = new TextEncoder().encode("abc"), algorithm = { name: "AES-GCM", iv: crypto.getRandomValues(new Uint8Array(12)) };
     const key = await subtle.generateKey({ name: "AES-GCM", length: 128 }, false, ["encrypt", "decrypt"]);
     const plain = await subtle.decrypt(algorithm, key, await subtle.encrypt(algorithm, key, text));
     const endless = subtle.deriveBits({ name: "PBKDF2", iterations: 4e9 }, key, 8).catch((error) => error.name);
     return [new Uint8Array(await subtle.digest("SHA-256", text))[0], new TextDecoder().decode(plain), algorithm.iv.some(Boolean), await endless]`,
    [0xba, "abc", true, "OperationError"],
  ],
  [
    "Intl formats, compares and segments",
    ``,
    `return [new Intl.ListFormat("en").format(["a", "b", "c"]), [1000].map(Intl.NumberFormat("de").format)[0], ["a10", "a2"].sort(new Intl.Collator("en", { numeric: true }).compare),
       [...new Intl.Segmenter().segment("e\\u0301x")].length, new Intl.Locale("zh").maximize().region, new Date(0).toLocaleDateString("en-GB", { timeZone: "UTC" }),
       thrownBy(() => new Intl.NumberFormat("not a locale"))]`,
    ["a, b, and c", "1.000", ["a2", "a10"], 2, "CN", "01/01/1970", "RangeError"],
  ],
  [
    "XPath finds elements by their attributes' names",
    `<p data-on-a="1">A</p><p>B</p><p data-on-b="2">C</p>`,
    `const found = new XPathEvaluator().createExpression('.//*[@*[starts-with(name(), "data-on")]]').evaluate(document.body);
     return [found.iterateNext().textContent, found.iterateNext().textContent, found.iterateNext(), document.evaluate("count(//p)", document).numberValue]`,
    ["A", "C", null, 3],
  ],
  [
    "XML is parsed and written with its namespaces",
    ``,
    `const xml = '<a xmlns="urn:a" xmlns:b="urn:b"><b:c b:d="&lt;"/><![CDATA[<]]></a>', parse = (text) => new DOMParser().parseFromString(text, "text/xml");
     return [new XMLSerializer().serializeToString(parse(xml)) === xml, parse("<a>").documentElement.localName]`,
    [true, "parsererror"],
  ],
  [
    "markup is parsed in its context, and its scripts stay still",
    `<table><tbody id="rows"></tbody></table>`,
    `rows.innerHTML = "<tr><td title='\\"'>a&nbsp;<br><script>window.ran = 1<\\/script>"; return [rows.innerHTML, window.ran]`,
    [`<tr><td title="&quot;">a&nbsp;<br><script>window.ran = 1</script></td></tr>`, null],
  ],
  [
    "a file is read as text and as an address",
    ``,
    `const read = (method) => new Promise((resolve) => Object.assign(new FileReader(), { onload: (event) => resolve(event.target.result) })[method](new Blob(["é"], { type: "text/plain" })));
     return [await read("readAsText"), await read("readAsDataURL")]`,
    ["é", "data:text/plain;base64,w6k="],
  ],
  [
    "a lock is held until its callback has finished",
    ``,
    `const order = [], first = navigator.locks.request("a", async () => { await nextTask(); order.push(1); });
     await navigator.locks.request("a", { ifAvailable: true }, (lock) => order.push(lock));
     await navigator.locks.request("a", () => order.push(2)); await first; return order`,
    [null, 1, 2],
  ],
])("%s", expectResult);
