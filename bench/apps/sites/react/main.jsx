import { Checkbox, Dialog, DropdownMenu, Select, Tabs } from "radix-ui";
import { useDeferredValue, useState } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, Form, Link, Outlet, redirect, useActionData, useFetcher, useLoaderData } from "react-router";
import { RouterProvider } from "react-router/dom";

const post = (url, value) => fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(value) });

function Invoices() {
  const invoices = useLoaderData();
  const [filter, setFilter] = useState("");
  const wanted = useDeferredValue(filter).toLowerCase();
  const shown = invoices.filter(({ customer }) => customer.toLowerCase().includes(wanted));
  return (
    <>
      <h1>Invoices</h1>
      <label>
        Filter by customer <input value={filter} onChange={(event) => setFilter(event.target.value)} />
      </label>
      <p>
        Showing {shown.length} of {invoices.length}
      </p>
      <table>
        <thead>
          <tr>
            <th>Customer</th>
            <th>Amount</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ id, customer, amount }) => (
            <tr key={id}>
              <td>
                <Link to={`/invoices/${id}`}>{customer}</Link>
              </td>
              <td>{amount}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Invoice() {
  const invoice = useLoaderData();
  const fetcher = useFetcher();
  const [voiding, setVoiding] = useState(false);
  const [reason, setReason] = useState("");
  const change = (status) => fetcher.submit({ status }, { method: "post" });
  return (
    <>
      <h1>
        Invoice {invoice.id} for {invoice.customer}
      </h1>
      <p>Status: {invoice.status}</p>
      <Tabs.Root defaultValue="summary">
        <Tabs.List>
          <Tabs.Trigger value="summary">Summary</Tabs.Trigger>
          <Tabs.Trigger value="history">History</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="summary">
          {invoice.amount} due on terms {invoice.terms}, {invoice.remind ? "with" : "without"} reminders
        </Tabs.Content>
        <Tabs.Content value="history">{invoice.history}</Tabs.Content>
      </Tabs.Root>
      <DropdownMenu.Root>
        <DropdownMenu.Trigger>Actions</DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content className="panel">
            <DropdownMenu.Item onSelect={() => change("paid in full")}>Mark as paid</DropdownMenu.Item>
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
      <Dialog.Root open={voiding} onOpenChange={setVoiding}>
        <Dialog.Trigger>Void invoice</Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Overlay className="overlay" />
          <Dialog.Content className="panel dialog">
            <Dialog.Title>Void this invoice?</Dialog.Title>
            <Dialog.Description>This cannot be undone.</Dialog.Description>
            <label>
              Reason <input value={reason} onChange={(event) => setReason(event.target.value)} />
            </label>
            <button disabled={!reason} onClick={() => change(`void (${reason})`).then(() => setVoiding(false))}>
              Confirm
            </button>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </>
  );
}

function NewInvoice() {
  const error = useActionData()?.error;
  const [customer, setCustomer] = useState("");
  const [amount, setAmount] = useState("");
  return (
    <Form method="post">
      <h1>New invoice</h1>
      {error && <p role="alert">{error}</p>}
      <p>
        <label>
          Customer <input name="customer" value={customer} onChange={(event) => setCustomer(event.target.value.toUpperCase())} />
        </label>
      </p>
      <p>
        <label>
          Amount <input name="amount" value={amount} onChange={(event) => setAmount(event.target.value.replace(/\D/g, ""))} />
        </label>
      </p>
      <Select.Root name="terms" defaultValue="net-14">
        <Select.Trigger aria-label="Payment terms">
          <Select.Value />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content className="panel" position="popper">
            <Select.Viewport>
              {[14, 30, 60].map((days) => (
                <Select.Item key={days} value={`net-${days}`}>
                  <Select.ItemText>{days} days</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
      <p>
        <Checkbox.Root id="remind" name="remind" className="box">
          <Checkbox.Indicator>✓</Checkbox.Indicator>
        </Checkbox.Root>
        <label htmlFor="remind">Send reminders</label>
      </p>
      <button>Create</button>
    </Form>
  );
}

const router = createBrowserRouter([
  {
    element: (
      <>
        <nav>
          <Link to="/">All invoices</Link> <Link to="/new">New invoice</Link>
        </nav>
        <main>
          <Outlet />
        </main>
      </>
    ),
    hydrateFallbackElement: <p>Loading</p>,
    children: [
      { path: "/", Component: Invoices, loader: ({ request }) => fetch("/api/invoices", { signal: request.signal }) },
      {
        path: "/new",
        Component: NewInvoice,
        async action({ request }) {
          const response = await post("/api/invoices", Object.fromEntries(await request.formData()));
          return response.ok ? redirect(`/invoices/${(await response.json()).id}`) : response.json();
        },
      },
      {
        path: "/invoices/:id",
        Component: Invoice,
        loader: ({ params }) => fetch(`/api/invoices/${params.id}`),
        action: async ({ params, request }) => post(`/api/invoices/${params.id}`, Object.fromEntries(await request.formData())),
      },
    ],
  },
]);

createRoot(document.getElementById("root")).render(<RouterProvider router={router} />);
