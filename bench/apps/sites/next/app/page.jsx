import Link from "next/link";
import { books } from "./catalogue";

export default function Catalogue() {
  return (
    <>
      <h1>Town library</h1>
      <ul>
        {books.map(({ id, title }) => (
          <li key={id}>
            <Link href={`/books/${id}`}>{title}</Link>
          </li>
        ))}
      </ul>
    </>
  );
}
