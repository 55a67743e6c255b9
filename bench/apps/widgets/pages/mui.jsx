import Autocomplete from "@mui/material/Autocomplete";
import Button from "@mui/material/Button";
import MenuItem from "@mui/material/MenuItem";
import Slider from "@mui/material/Slider";
import Stack from "@mui/material/Stack";
import TextField from "@mui/material/TextField";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DatePicker } from "@mui/x-date-pickers/DatePicker";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import dayjs from "dayjs";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { $, save } from "./shared.js";

function Booking() {
  const [day, setDay] = useState(dayjs("2031-03-10"));
  const [port, setPort] = useState(null);
  const [cabin, setCabin] = useState("Shared");
  const [bags, setBags] = useState(1);
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Stack spacing={2} sx={{ width: 320 }}>
        <DatePicker label="Sailing day" value={day} onChange={setDay} />
        <Autocomplete
          options={["Oban", "Mallaig", "Lerwick", "Leith"]}
          value={port}
          onChange={(_, to) => setPort(to)}
          renderInput={(props) => <TextField {...props} label="Port" />}
        />
        <TextField select label="Cabin" value={cabin} onChange={({ target }) => setCabin(target.value)}>
          {["Shared", "Inner", "Sea view"].map((name) => (
            <MenuItem key={name} value={name}>
              {name}
            </MenuItem>
          ))}
        </TextField>
        <Slider aria-label="Bags" max={9} value={bags} onChange={(_, to) => setBags(to)} />
        <Button onClick={() => save(`${day?.format("YYYY-MM-DD")}, ${port}, ${cabin}, ${bags} bags`)}>Book</Button>
      </Stack>
    </LocalizationProvider>
  );
}
createRoot($("root")).render(<Booking />);
