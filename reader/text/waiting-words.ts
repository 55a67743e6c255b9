// Words by which a page asks a person to wait.

const ASKS_TO_WAIT = [
  "loading|please wait|one moment|wird geladen|lädt|bitte warten|einen moment|chargement|veuillez patienter|cargando|carregando|aguarde",
  "caricamento|attendere|bezig met laden|even geduld|ładowanie|načítání|laddar|yükleniyor|загрузка|подождите|завантаження|جاري? التحميل|טוען",
].join("|");
/** Something under way, in a language that writes no spaces. */
const UNDER_WAY = "(読み込み|加载|加載|載入|処理|处理|送信|提交)中|正在\\p{L}+(?=…|\\.)|请稍候|お待ちください|로딩 ?중|불러오는 중";
/** Beside these, words that tell of something being done, and end in an ellipsis. */
const WAITING_WORDS = new RegExp(
  String.raw`^((${ASKS_TO_WAIT})(?!\p{L})|.{0,6}(${UNDER_WAY})|(laden|\p{L}+(ing|ndo)\b.*|.*\b(wird|werden|en cours|in corso)\b.*)(…|\.\.\.)$)`,
  "iu",
);

export const isWaitingText = (text: string): boolean => WAITING_WORDS.test(text);
