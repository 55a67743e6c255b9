import Link from "next/link";
import { Shelf } from "./shelf";

export const metadata = { title: "Town library" };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>
        <nav>
          <Link href="/">Catalogue</Link> <Link href="/reserve">Reserve a book</Link>
        </nav>
        <Shelf />
        <main>{children}</main>
      </body>
    </html>
  );
}
