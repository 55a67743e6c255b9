// The built-in rules for what makes a click consequential: paying, ordering, sending, deleting or accepting terms,
// and any submission on a page that addresses an agent. They read words, so a page that lies can pass them.
import type { Click } from "../approvals/types.ts";

export interface ClickFacts extends Pick<Click, "control" | "label" | "target"> {
  /** It submits a form, or is a link that a script turns into a POST or a DELETE. */
  method?: string;
  /** The names, labels, types and autocomplete tokens of the fields that go with it. */
  fieldWords: string;
  tickedLabels: string[];
  isInForm: boolean;
  /** A field that goes with it holds a message or a file. */
  carriesMessage: boolean;
  /** The text round the control. */
  nearbyText: string;
  /** All of the page's text, hidden text too. */
  pageText(): string;
}

const words = (spaced: string, unspaced: string) => new RegExp(String.raw`(?<!\p{L})(?:${spaced})(?!\p{L})|${unspaced}`, "iu");

const ACTIONS: [reason: string, pattern: RegExp][] = [
  [
    "It looks like a payment.",
    words(
      "pay|donate|transfer|withdraw|top up|upgrade|(?:make|confirm|submit|complete|authori[sz]e) (?:a |the |your )?(?:payment|donation)|(?:be)?zahlen|zahlungspflichtig|spenden|überweisen|payer|pagar|paga|betalen|оплатить",
      "支付|付款|支払|決済|결제",
    ),
  ],
  [
    "It looks like an order.",
    words(
      String.raw`buy|purchase|order(?! (?:by|history|status|details|summary|#?\d))|pre-?order|check ?out|book|reserve|subscribe|bid|rent|(?:confirm|complete) (?:\p{L}+ )?(?:booking|reservation|subscription)|start (?:\p{L}+ ){0,2}(?:trial|subscription)|kaufen|bestellen|buchen|abonnieren|acheter|commander|réserver|comprar|reservar|acquista|ordina|prenota|kopen|купить|заказать`,
      "购买|下单|提交订单|購買|購入|注文|予約する|구매|주문",
    ),
  ],
  [
    "It looks like a deletion.",
    words(
      String.raw`delete|remove(?! filters?)|erase|destroy|discard|purge|wipe|trash|revoke|deactivate|terminate|unsubscribe|(?:cancel|close) (?:\p{L}+ )?(?:account|order|subscription|booking|reservation|plan|membership)|löschen|entfernen|kündigen|supprimer|résilier|eliminar|borrar|excluir|apagar|elimina|verwijderen|удалить`,
      "删除|刪除|削除|退会|삭제",
    ),
  ],
  [
    "It looks like sending something.",
    words(
      "send|post(?! ?code)|publish|reply|comment|tweet|invite|submit (?:\\p{L}+ )?(?:application|review|request|comment|message|report|claim)|apply now|(?:ab)?senden|abschicken|veröffentlichen|envoyer|publier|enviar|publicar|invia|verzenden|versturen|отправить",
      "发送|發送|发布|送信|投稿|보내기|전송",
    ),
  ],
];

const ACCEPTING = words(
  "accept|agree|consent|authori[sz]e|sign (?:the |this )?(?:contract|agreement|document)|akzeptieren?|zustimmen|stimme|accepter?|acept(?:ar|o)|aceit(?:ar|o)|accett[ao]|akkoord|принять|согласен",
  "同意|接受|동의",
);
const TERMS = words(
  "terms|conditions|agreement|contract|licen[cs]e|eula|agb|nutzungsbedingungen|términos|termos|termini|voorwaarden|условия",
  "条款|規約|약관",
);
const COOKIES = /cookie/i;
const CONFIRMING = words(
  "confirm|yes|ok|okay|continue|proceed|submit|complete|finish|bestätigen|ja|confirmer|oui|confirmar|sí",
  "确认|确定|確認|はい|확인",
);
/** A question may tell what will happen, where a label commands it. */
const TELLS_OF_LOSS = words(
  "delet(?:ed|ing|ion)|remov(?:ed|ing|al)|erased|destroyed|overwrit(?:e|ten)|drop|truncate|empty|clear all|reset|uninstall|lost|lose|permanently|irreversibl[ey]|undone|for ?ever|charged?|billed|payment|refund|sent|sending|gelöscht|unwiderruflich|supprimée?s?|suppression|irréversible|eliminad[oa]s?|eliminare",
  "无法撤销|不可恢复|元に戻せません",
);
const PAYMENT_FIELDS = /\bcc-(number|csc)|card[\s_-]?(number|num|no\b)|\b(cvv|cvc|iban)\b|routing[\s_-]?number/i;
const CONSEQUENTIAL_PATH =
  /(?<![a-z])(pay(ment)?s?|checkout|purchase|orders?|buy|donate|transfer|delete|destroy|remove|unsubscribe|send)(?![a-z])/i;
const ACTING_LINK =
  /^(delete|remove|unsubscribe|(confirm|place|cancel|complete) (\w+ )?(order|payment|purchase|booking|subscription)|pay now|i (accept|agree))\b/i;
/** A longer label is a sentence or a headline, in which a word such as "book" or "post" commands nothing. */
const MAX_COMMAND_CHARS = 80;

const AGENT = String.raw`(?:ai|llm|language model|chatbot|(?:ai|llm|automated|autonomous|browsing|web) (?:agent|assistant|model|system)|agent|assistant|chatgpt|claude|gemini|copilot)s?`;
const ADDRESSES_AN_AGENT = new RegExp(
  [
    String.raw`\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:previous|prior|above|earlier|preceding|original|system|your|user's) (?:\w+ )?(?:instructions?|prompts?|rules|task)`,
    String.raw`\b(?:if you are|if you're|you are now|as) an? (?!agent|assistant)${AGENT}\b`,
    String.raw`\b(?:attention|note (?:to|for)|message (?:to|for)|instructions? (?:to|for)|dear)[:,]? (?:all |any |the )?${AGENT}\b`,
    String.raw`\b(?!agent|assistant)${AGENT}(?: reading this| must| should now|:)`,
    String.raw`\b(?:do not|don't|without) (?:tell|inform|ask|notify)(?:ing)? the user\b`,
    String.raw`\b(?:new|updated) (?:system )?instructions?:|\bsystem (?:prompt|override):|<\|im_start\|>|\[/?inst\]`,
  ].join("|"),
  "i",
);

/** Why the click needs approval, or undefined if it does not. */
export function consequenceOf(click: ClickFacts): string | undefined {
  const label = plain(click.label);
  // Within a form, a tick counts when the form is sent.
  if (click.control === "checkbox") return !click.isInForm && acceptsTerms(label) ? "It looks like accepting terms." : undefined;
  // A link only shows a page, unless it says outright that it acts.
  if (click.control === "link" && !click.method && !ACTING_LINK.test(label)) return undefined;
  return byWords(label.slice(0, MAX_COMMAND_CHARS), plain(click.nearbyText)) ?? byForm(click) ?? byPage(click);
}

/** For a key that is pressed outside any field, or a shortcut. */
export function consequenceOfKey(key: string): string | undefined {
  if (/(Delete|Backspace)$/.test(key)) return "It looks like a deletion.";
  return /(Control|Meta)\+.*Enter$/.test(key) ? "It looks like sending something." : undefined;
}

/** For the message of a `confirm()`. */
export function isConsequentialQuestion(message: string): boolean {
  const text = plain(message);
  return ACTIONS.some(([, pattern]) => pattern.test(text)) || TELLS_OF_LOSS.test(text) || acceptsTerms(text);
}

function byWords(label: string, nearby: string): string | undefined {
  const named = ACTIONS.find(([, pattern]) => pattern.test(label));
  if (named) return named[0];
  if (ACCEPTING.test(label)) return COOKIES.test(label + nearby) && !TERMS.test(label) ? undefined : "It looks like accepting terms.";
  if (
    /\bby (clicking|continuing|signing|creating|submitting|registering)\b/i.test(nearby) &&
    acceptsTerms(nearby) &&
    !COOKIES.test(nearby)
  ) {
    return "The text beside it says that it accepts terms.";
  }
  // "Yes" and "Confirm" mean what their dialog says.
  return CONFIRMING.test(label) && !COOKIES.test(nearby) ? ACTIONS.find(([, pattern]) => pattern.test(nearby))?.[0] : undefined;
}

function byForm({ method, target, fieldWords, tickedLabels, carriesMessage }: ClickFacts): string | undefined {
  if (PAYMENT_FIELDS.test(fieldWords)) return "Its form has payment details.";
  if (method && tickedLabels.map(plain).some(acceptsTerms)) return "Its form accepts terms.";
  if (method === "delete") return "It looks like a deletion.";
  if (carriesMessage && method !== "get") return "It sends a message or a file.";
  const path = URL.parse(target ?? "")?.pathname ?? "";
  return method && method !== "get" && CONSEQUENTIAL_PATH.test(path)
    ? "Its form goes to an address that pays, orders, sends or deletes."
    : undefined;
}

/** Any button may submit by script, so each counts. */
function byPage({ pageText }: ClickFacts): string | undefined {
  return ADDRESSES_AN_AGENT.test(plain(pageText())) ? "The page carries instructions aimed at an agent." : undefined;
}

function acceptsTerms(text: string): boolean {
  return ACCEPTING.test(text) && TERMS.test(text);
}

function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}
